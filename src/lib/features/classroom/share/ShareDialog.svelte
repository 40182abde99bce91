<script lang="ts">
  import { untrack } from 'svelte';
  import { isLocalHost, partOf, termsOf } from '../choices';
  import Banner from '$lib/ui/Banner.svelte';
  import BehindMore from '$lib/ui/BehindMore.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { pairsFor, sizesFor } from '$lib/decks/deck';
  import { fitsLink, reachOfContent } from '$lib/decks/own';
  import { idOf } from '$lib/decks/ready/ids';
  import { newSeed } from '$lib/game/random';
  import { MIN_PAIRS } from '$lib/game/sizes';
  import { shareChoicesFormat, type Choices } from './shareChoices';
  import { useTexts } from '$lib/i18n/context';
  import { classroomTexts } from '$messages/classroom';
  import { local } from '$lib/features/players/stores';
  import { siteUrl } from '$lib/ui/urls';
  import DeckLink from './DeckLink.svelte';
  import type { Shared } from './shared';
  import TeacherChoices from './TeacherChoices.svelte';
  import WaysOut from './WaysOut.svelte';

  let { shared: whole, onclose }: { shared: Shared; onclose: () => void } = $props();

  const t = useTexts(classroomTexts);
  const isLocal = isLocalHost(location.hostname);
  const id = untrack(() => (whole.ready ? idOf(whole.ready) : whole.deck.id!));

  let choices: Choices = $state.raw(local.read(shareChoicesFormat)?.byDeck[id] ?? {});

  const shared = $derived({ ...whole, deck: partOf(whole.deck, choices) });
  const hasLink = $derived(Boolean(shared.ready) || fitsLink(shared.deck));
  const reach = $derived(shared.reach ?? reachOfContent(shared.deck));
  // The deck may have shrunk since its size was chosen.
  const size = $derived(sizesFor(reach).find((offered) => offered === choices.size));
  const terms = $derived(termsOf({ ...choices, size }, shared.ready ? id : shared.deck));
  const isPlayable = $derived(reach.capacity >= MIN_PAIRS);

  function choose(change: Choices): void {
    choices = { ...choices, ...change };
    const byDeck = { ...local.read(shareChoicesFormat)?.byDeck, [id]: choices };
    local.write(shareChoicesFormat, { byDeck });
  }

  function summary(): string {
    const count = pairsFor(size ?? 'whole', reach);
    const total = shared.deck.pairs.length;
    const look = terms.options.look ?? (shared.deck.openCards ? 'open' : 'down');
    const key = count === total ? 'dealsAll' : terms.task ? 'dealsSame' : 'dealsSome';
    const sentence = t(key, { count, total, cards: t(`${look}Dealt`) });
    const { from = 1 } = choices;
    const to = from + total - 1;
    return total < whole.deck.pairs.length ? t('ofPart', { from, to, sentence }) : sentence;
  }
</script>

<Dialog title={t('shareTitle', { name: whole.deck.name })} {onclose}>
  {#if isPlayable}<p aria-live="polite">{summary()}</p>{/if}
  <Switch
    label={t('collect')}
    checked={Boolean(choices.round)}
    onchange={(isOn) => choose({ round: isOn ? newSeed() : undefined })}
  />
  {#if choices.round}
    <p class="note">{t('collectMeans')} <a href={siteUrl('class/')}>{t('results')}</a></p>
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
      <DeckLink {shared} {terms} isFirst={!isLocal} />
    {/if}
    {#key terms}<WaysOut {shared} {terms} isFirst={isLocal || !hasLink} />{/key}
  {/if}
  <BehindMore open={untrack(() => !isPlayable)}>
    <TeacherChoices
      {reach}
      choices={{ ...choices, size }}
      pairs={whole.ready ? 0 : whole.deck.pairs.length}
      {choose}
    />
  </BehindMore>
</Dialog>
