<script lang="ts">
  import { untrack } from 'svelte';
  import { countPairsToDeal } from '$lib/decks/deck';
  import { canFitInLink } from '$lib/decks/ownDeck';
  import { getReadyDeckId } from '$lib/decks/ready/ids';
  import { local } from '$lib/features/players/stores';
  import { REVEAL_CHOICES } from '$lib/game/deal';
  import { createSeed } from '$lib/game/random';
  import { MIN_PAIRS } from '$lib/game/sizes';
  import { useTexts, useTranslator } from '$lib/i18n/context';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import CopyField from '$lib/ui/CopyField.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { copy, share } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import Select from '$lib/ui/Select.svelte';
  import { copyText, shareLink, type ShareOutcome } from '$lib/ui/share';
  import ShowMore from '$lib/ui/ShowMore.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { getAbsoluteUrl, getSiteUrl } from '$lib/ui/urls';
  import { classroomTexts } from '$messages/classroom';
  import SharedTask from '../tasks/SharedTask.svelte';
  import ExportButtons from './ExportButtons.svelte';
  import QrCode from './QrCode.svelte';
  import { shareChoicesFormat, type ShareChoices } from './shareChoices';
  import {
    createSharedGame,
    findShorterRange,
    isLocalHost,
    MAX_CHAT_LENGTH,
    writeShareLink,
    type DeckToShare,
  } from './shareOptions';
  import TeacherChoices from './TeacherChoices.svelte';

  let { whole, onclose }: { whole: DeckToShare; onclose: () => void } = $props();

  const t = useTexts(classroomTexts);
  const translator = useTranslator();
  const isLocal = isLocalHost(location.hostname);
  const deckId = untrack(() => (whole.ready ? getReadyDeckId(whole.ready) : whole.deck.id!));

  let choices: ShareChoices = $state.raw(local.read(shareChoicesFormat)?.byDeck[deckId] ?? {});
  let link = $state('');
  let sent: { link: string; outcome?: ShareOutcome } | undefined = $state.raw();
  let sharedTask: SharedTask | undefined = $state();

  const shared = $derived(createSharedGame(whole, choices, translator.language));
  const isPlayable = $derived(shared.capacity.capacity >= MIN_PAIRS);
  const hasLink = $derived(Boolean(shared.ready) || canFitInLink(shared.deck));
  const isLong = $derived(link.length > MAX_CHAT_LENGTH);
  const isLinkBest = $derived(hasLink && !isLocal && !isLong);

  // The old link stays until the new one is ready, so that the dialog's height does not jump.
  $effect(() => {
    if (!isPlayable || !hasLink) {
      link = '';
      return;
    }
    let isLatest = true;
    void writeShareLink(shared).then((query) => isLatest && (link = getAbsoluteUrl(query)));
    return () => (isLatest = false);
  });

  function updateChoices(change: ShareChoices): void {
    choices = { ...choices, ...change };
    const byDeck = { ...local.read(shareChoicesFormat)?.byDeck, [deckId]: choices };
    local.write(shareChoicesFormat, { byDeck });
  }

  async function send(action: typeof shareLink): Promise<void> {
    sharedTask?.keep();
    sent = { link, outcome: await action(link, shared.deck.name) };
  }

  async function sharePart(): Promise<void> {
    // The message around the link, and a longer name of the part, need some room too.
    updateChoices(
      await findShorterRange(shared, MAX_CHAT_LENGTH - 100 - getAbsoluteUrl('').length),
    );
    document.querySelector<HTMLElement>('dialog input[readonly]')?.focus();
  }

  function describeDeal(): string {
    const count = countPairsToDeal(shared.size, shared.capacity);
    const total = shared.deck.pairs.length;
    const key = count === total ? 'dealsAll' : shared.task ? 'dealsSame' : 'dealsSome';
    const sentence = t(key, { count, total, cards: t(`${shared.look}Dealt`) });
    const { from = 1 } = choices;
    const to = from + total - 1;
    return total < whole.deck.pairs.length ? t('ofPart', { from, to, sentence }) : sentence;
  }
</script>

<Dialog title={t('shareTitle', { name: whole.deck.name })} isWide {onclose}>
  {#if isPlayable}
    <LiveRegion text={describeDeal()} />
  {:else}
    <Banner isAlert>{t('partTooSmall')}</Banner>
  {/if}
  <div class="columns">
    <div class="stack" oncopy={() => sharedTask?.keep()}>
      <div class="collect row fill">
        <Switch
          label={t('collect')}
          checked={Boolean(choices.round)}
          onchange={(isOn) => updateChoices({ round: isOn ? createSeed() : undefined })}
        />
        <Select
          label={t('look')}
          options={REVEAL_CHOICES}
          value={shared.look}
          getLabel={(look) => t(look)}
          onchange={(look) => updateChoices({ look })}
        />
      </div>
      {#if shared.task && isPlayable}
        <p class="note">{t('collectMeans')} <a href={getSiteUrl('class/')}>{t('results')}</a></p>
        <SharedTask
          bind:this={sharedTask}
          id={shared.task}
          title={shared.deck.name}
          deck={shared.ready ? deckId : ''}
          onrenew={() => updateChoices({ round: createSeed() })}
        />
      {/if}
      {#if !hasLink}
        <p>{t('noLink')}</p>
      {:else if link}
        {#if isLocal}
          <Banner>{t('localLink', { host: location.hostname })}</Banner>
        {:else}
          <p class="note">{t('linkMeans')}</p>
        {/if}
        {#if isLong}
          <Banner>{t('longLink')}</Banner>
          <Button onclick={sharePart}>{t('sharePart')}</Button>
        {/if}
        <div class="row fill">
          <Button
            icon={copy}
            tone={isLinkBest ? 'primary' : 'plain'}
            onclick={() => send(copyText)}
          >
            {t('copyLink')}
          </Button>
          {#if 'share' in navigator}
            <Button icon={share} isSkippedByScanning onclick={() => send(shareLink)}>
              {t('sendLink')}
            </Button>
          {/if}
        </div>
        <div class="link">
          <CopyField
            label={t('link')}
            text={link}
            outcome={sent?.link === link ? sent.outcome : undefined}
          />
        </div>
        <QrCode text={link} />
      {/if}
    </div>
    <div class="stack">
      {#if isPlayable}
        {#key shared}
          <ExportButtons
            {shared}
            tone={isLinkBest ? 'plain' : 'primary'}
            onexport={() => sharedTask?.keep()}
          />
        {/key}
      {/if}
      <ShowMore open={untrack(() => !isPlayable)}>
        <TeacherChoices {shared} pairCount={whole.deck.pairs.length} onchange={updateChoices} />
      </ShowMore>
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20em, 100%), 1fr));
    gap: 0.8em 2em;
  }
  .collect {
    align-items: end;
  }
  .link {
    margin-block-end: -0.5em;
  }
</style>
