<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { pencil, play } from '$lib/ui/icons';
  import Select from '$lib/ui/Select.svelte';
  import { reachOf, type Deck } from '$lib/decks/deck';
  import { clipped, LIMITS } from '$lib/decks/model';
  import { idOf, parseId, type Ready } from '$lib/decks/ready/ids';
  import { contentOfPairs } from '$lib/decks/ready/pairs';
  import { READY_DECKS } from '$lib/decks/ready/table';
  import { openCopyInEditor } from '$lib/features/editor/arrival';
  import { writeLink } from '$lib/session/link';
  import { readyTexts } from '$lib/decks/ready/load';
  import Standing from '$lib/features/practice/Standing.svelte';
  import ShareDeck from '$lib/features/classroom/share/ShareDeck.svelte';
  import { translator } from '$lib/i18n/language.svelte';
  import { siteUrl } from '$lib/ui/urls';
  import { useTexts } from '$lib/i18n/context';
  import { commonTexts } from '$messages/common';
  import { learnTexts } from '$messages/learn';
  import { nameTexts } from '$messages/name';
  import { schoolTexts } from '$messages/school';
  import Sample from './Sample.svelte';

  interface Props {
    ready: Ready;
    deck: Deck | undefined;
    /** Loads the deck, or says why it cannot. */
    loading: Snippet;
    onchoose: (ready: Ready) => void;
    onclose: () => void;
  }

  let { ready, deck, loading, onchoose, onclose }: Props = $props();

  const t = useTexts(schoolTexts, learnTexts, nameTexts, commonTexts);

  const id = $derived(idOf(ready));
  const { title, name, instruction } = $derived(readyTexts(ready));
  const { colour, sample, legend, offers, isDrawn } = $derived(READY_DECKS[ready.deck]);
  // The Latin letters are on offer only to those who have them chosen.
  const ids = $derived([
    ...new Set([...offers.map((offer) => idOf({ deck: ready.deck, ...offer })), id]),
  ]);
  const labels = $derived(new Map(ids.map((each) => [each, readyTexts(parseId(each)!).label])));

  const labelOf = (each: string): string => labels.get(each)!;
  const byLabel = (a: string, b: string): number =>
    labelOf(a).localeCompare(labelOf(b), translator.language);
  const onchange = (each: string): void => onchoose(parseId(each)!);

  /** The second half of a double tap on the tile lands here, on whatever is under the finger. */
  function ignoreSecondTap(event: MouseEvent): void {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window onclickcapture={ignoreSecondTap} />

<Dialog {title} {onclose}>
  <div class="cover" data-deck={colour}>
    <Sample {deck} pair={sample} />
    <p>{instruction}</p>
  </div>
  {#if ready.words}
    <Select
      label={t(legend)}
      options={ids.toSorted(byLabel)}
      value={id}
      nameOf={labelOf}
      {onchange}
    />
  {:else}
    <Choice legend={t(legend)} options={ids} value={id} width={ready.step ? 6 : 3.4} {onchange}>
      {#snippet children(each)}<bdi>{labelOf(each)}</bdi>{/snippet}
    </Choice>
  {/if}
  {@render loading()}
  <div class="play">
    <Button tone="primary" icon={play} href={siteUrl(writeLink(ready))}>{t('play')}</Button>
  </div>
  {#if deck}<Standing {deck} />{/if}
  <div class="row" data-unscanned>
    {#if deck}
      {const content = $derived({
        ...contentOfPairs(clipped(name, LIMITS.nameLength), deck.pairs),
        instruction,
      })}
      <ShareDeck deck={content} {ready} reach={reachOf(deck)} {isDrawn} />
      {#if !isDrawn}
        <Button icon={pencil} onclick={() => openCopyInEditor(content)}>{t('copy')}</Button>
      {/if}
    {/if}
  </div>
</Dialog>

<style>
  .cover {
    padding: 0.7em 0.5em 0.5em;
    border-radius: 18px;
    background: var(--tile);
    text-align: center;
  }
  p {
    margin-top: 0.6em;
    line-height: 1.15;
  }
  .play {
    display: grid;
    min-height: 2.6em;
    margin-top: 0.2em;
    font-size: 1.25em;
  }
  .row {
    --button-padding: 0.5em;
    min-height: 44px;
    font-size: 0.85em;
  }
  .row > :global(.button) {
    flex: auto;
  }
</style>
