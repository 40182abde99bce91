<script lang="ts">
  import { untrack } from 'svelte';
  import { countPairsToDeal, listSizeChoices } from '$lib/decks/deck';
  import { canFitInLink, getContentCapacity } from '$lib/decks/ownDeck';
  import { getReadyDeckId } from '$lib/decks/ready/ids';
  import { local } from '$lib/features/players/stores';
  import { createSeed } from '$lib/game/random';
  import { MIN_PAIRS } from '$lib/game/sizes';
  import { useTexts } from '$lib/i18n/context';
  import Banner from '$lib/ui/Banner.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import SendLink from '$lib/ui/SendLink.svelte';
  import ShowMore from '$lib/ui/ShowMore.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { getSiteUrl } from '$lib/ui/urls';
  import { classroomTexts } from '$messages/classroom';
  import SharedTask from '../tasks/SharedTask.svelte';
  import ExportButtons from './ExportButtons.svelte';
  import QrCode from './QrCode.svelte';
  import { shareChoicesFormat, type ShareChoices } from './shareChoices';
  import {
    createShareLink,
    isLocalHost,
    selectPairRange,
    resolveShareOptions,
    type DeckToShare,
  } from './shareOptions';
  import TeacherChoices from './TeacherChoices.svelte';

  let { shared: wholeDeck, onclose }: { shared: DeckToShare; onclose: () => void } = $props();

  const t = useTexts(classroomTexts);
  const isLocal = isLocalHost(location.hostname);
  const deckId = untrack(() =>
    wholeDeck.ready ? getReadyDeckId(wholeDeck.ready) : wholeDeck.deck.id!,
  );

  let choices: ShareChoices = $state.raw(local.read(shareChoicesFormat)?.byDeck[deckId] ?? {});
  let link = $state('');

  const shared = $derived({ ...wholeDeck, deck: selectPairRange(wholeDeck.deck, choices) });
  const hasLink = $derived(Boolean(shared.ready) || canFitInLink(shared.deck));
  const capacity = $derived(shared.capacity ?? getContentCapacity(shared.deck));
  // The stored size is ignored if the deck has become too small for it.
  const size = $derived(listSizeChoices(capacity).find((offered) => offered === choices.size));
  const shareOptions = $derived(
    resolveShareOptions({ ...choices, size }, shared.ready ? deckId : shared.deck),
  );
  const isPlayable = $derived(capacity.capacity >= MIN_PAIRS);

  // The old link stays until the new one is ready, so that the dialog's height does not jump.
  $effect(() => {
    if (!isPlayable || !hasLink) {
      link = '';
      return;
    }
    let isLatest = true;
    void createShareLink(shared, shareOptions).then((url) => isLatest && (link = url));
    return () => (isLatest = false);
  });

  function updateChoices(change: ShareChoices): void {
    choices = { ...choices, ...change };
    const byDeck = { ...local.read(shareChoicesFormat)?.byDeck, [deckId]: choices };
    local.write(shareChoicesFormat, { byDeck });
  }

  function describeDeal(): string {
    const count = countPairsToDeal(size ?? 'whole', capacity);
    const total = shared.deck.pairs.length;
    const revealMode = shareOptions.options.look ?? (shared.deck.openCards ? 'open' : 'down');
    const key = count === total ? 'dealsAll' : shareOptions.task ? 'dealsSame' : 'dealsSome';
    const sentence = t(key, { count, total, cards: t(`${revealMode}Dealt`) });
    const { from = 1 } = choices;
    const to = from + total - 1;
    return total < wholeDeck.deck.pairs.length ? t('ofPart', { from, to, sentence }) : sentence;
  }
</script>

<Dialog title={t('shareTitle', { name: wholeDeck.deck.name })} {onclose}>
  {#if isPlayable}<LiveRegion text={describeDeal()} />{/if}
  <Switch
    label={t('collect')}
    checked={Boolean(choices.round)}
    onchange={(isOn) => updateChoices({ round: isOn ? createSeed() : undefined })}
  />
  {#if choices.round}
    <p class="note">{t('collectMeans')} <a href={getSiteUrl('class/')}>{t('results')}</a></p>
    {#if isPlayable}
      <SharedTask
        id={shareOptions.task!}
        title={shared.deck.name}
        deck={shared.ready ? deckId : ''}
        onrenew={() => updateChoices({ round: createSeed() })}
      />
    {/if}
  {/if}
  {#if !isPlayable}
    <Banner isAlert>{t('partTooSmall')}</Banner>
  {:else}
    {#if !hasLink}
      <p>{t('noLink')}</p>
    {:else}
      {#if isLocal}
        <Banner>{t('localLink', { host: location.hostname })}</Banner>
      {:else}
        <p class="note">{t('linkMeans')}</p>
      {/if}
      {#if link}
        <SendLink
          {link}
          label={t('link')}
          text={shared.deck.name}
          tone={isLocal ? 'plain' : 'primary'}
        />
        <QrCode text={link} />
      {/if}
    {/if}
    {#key shareOptions}
      <ExportButtons {shared} {shareOptions} isPrimary={isLocal || !hasLink} />
    {/key}
  {/if}
  <ShowMore open={untrack(() => !isPlayable)}>
    <TeacherChoices
      {capacity}
      choices={{ ...choices, size }}
      pairCount={wholeDeck.ready ? 0 : wholeDeck.deck.pairs.length}
      onchange={updateChoices}
    />
  </ShowMore>
</Dialog>
