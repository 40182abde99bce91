<script lang="ts" module>
  /** The route supplies these snippets, because they render components of other features. */
  export interface DeckSnippets {
    progress: Snippet<[Deck]>;
    share: Snippet<
      [{ deck: DeckContent; ready: ReadyDeckChoice; capacity: DeckCapacity; isDrawn?: boolean }]
    >;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '$lib/ui/Button.svelte';
  import RadioGroup from '$lib/ui/RadioGroup.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { pencil, play } from '$lib/ui/icons';
  import Select from '$lib/ui/Select.svelte';
  import { getDeckCapacity, type Deck, type DeckCapacity } from '$lib/decks/deck';
  import { truncate, LIMITS, type DeckContent } from '$lib/decks/schema';
  import {
    getLearnLink,
    getReadyDeckId,
    parseReadyDeckId,
    type ReadyDeckChoice,
  } from '$lib/decks/ready/ids';
  import { toDeckContent } from '$lib/decks/ready/pairs';
  import { READY_DECKS } from '$lib/decks/ready/definitions';
  import { openCopyInEditor } from '$lib/features/my-decks/editorLinks';
  import { writeLink } from '$lib/session/link';
  import { getReadyDeckTexts } from '$lib/decks/ready/load';
  import { ignoreSecondTap } from '$lib/game/doubleTap';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { getSiteUrl } from '$lib/ui/urls';
  import { useTexts } from '$lib/i18n/context';
  import { commonTexts } from '$messages/common';
  import { learnTexts } from '$messages/learn';
  import { nameTexts } from '$messages/name';
  import { schoolTexts } from '$messages/school';
  import SamplePair from './SamplePair.svelte';

  interface Props extends DeckSnippets {
    ready: ReadyDeckChoice;
    deck: Deck | undefined;
    /** Loads the deck, and shows an error if that fails. */
    loading: Snippet;
    onchoose: (ready: ReadyDeckChoice) => void;
    onclose: () => void;
  }

  let { ready, deck, loading, progress, share, onchoose, onclose }: Props = $props();

  const t = useTexts(schoolTexts, learnTexts, nameTexts, commonTexts);

  const id = $derived(getReadyDeckId(ready));
  const { title, name, instruction } = $derived(getReadyDeckTexts(ready));
  const { colour, samplePair, legend, presets, isDrawn } = $derived(READY_DECKS[ready.deck]);
  // The current choice is always listed, because the Latin alphabet is a default but not a preset.
  const ids = $derived([
    ...new Set([...presets.map((preset) => getReadyDeckId({ deck: ready.deck, ...preset })), id]),
  ]);
  const labels = $derived(
    new Map(ids.map((each) => [each, getReadyDeckTexts(parseReadyDeckId(each)!).label])),
  );

  const getLabel = (optionId: string): string => labels.get(optionId)!;
  const compareLabels = (a: string, b: string): number =>
    getLabel(a).localeCompare(getLabel(b), translator.language);
  const onchange = (optionId: string): void => onchoose(parseReadyDeckId(optionId)!);
</script>

<!-- The second tap of a double tap on the tile would press whatever opens under the finger. -->
<svelte:window onclickcapture={ignoreSecondTap} />

<Dialog {title} {onclose}>
  <div class="cover" data-deck={colour}>
    <SamplePair {deck} pair={samplePair} />
    <p>{instruction}</p>
  </div>
  {#if ready.words}
    <Select
      label={t(legend)}
      options={ids.toSorted(compareLabels)}
      value={id}
      {getLabel}
      {onchange}
    />
  {:else}
    <RadioGroup
      legend={t(legend)}
      options={ids}
      value={id}
      minWidthEm={ready.step ? 6 : 3.4}
      {onchange}
    >
      {#snippet children(optionId)}<bdi>{getLabel(optionId)}</bdi>{/snippet}
    </RadioGroup>
  {/if}
  {@render loading()}
  <div class="main-action">
    <Button tone="primary" icon={play} href={getSiteUrl(writeLink(getLearnLink(ready)))}>
      {t('play')}
    </Button>
  </div>
  {#if deck}{@render progress(deck)}{/if}
  <div class="row fill" data-unscanned>
    {#if deck}
      {const content = $derived({
        ...toDeckContent(truncate(name, LIMITS.nameLength), deck.pairs),
        instruction,
      })}
      {@render share({ deck: content, ready, capacity: getDeckCapacity(deck), isDrawn })}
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
  .main-action {
    margin-top: 0.2em;
  }
  .row {
    --button-padding: 0.5em;
    min-height: 44px;
    font-size: 0.85em;
  }
</style>
