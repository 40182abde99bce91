<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { isHydrated } from '$lib/ui/page.svelte';
  import type { Deck } from '$lib/decks/deck';
  import { getReadyDeckId, type ReadyDeckChoice } from '$lib/decks/ready/ids';
  import { READY_DECKS } from '$lib/decks/ready/definitions';
  import { loadReadyDeck, getReadyDeckTexts } from '$lib/decks/ready/load';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import ReadyDeckDialog, { type DeckSnippets } from './ReadyDeckDialog.svelte';
  import SamplePair from './SamplePair.svelte';

  interface Props extends DeckSnippets {
    title: string;
    decks: ReadyDeckChoice[];
    onchoose: (ready: ReadyDeckChoice) => void;
  }

  let { title, decks, onchoose, progress, share }: Props = $props();

  const loadedDecks = new SvelteMap<string, Deck>();
  let openDeckName: string | undefined = $state();

  /** The key includes the page's language, because a deck's pictures are named in it. */
  const getCacheKey = (ready: ReadyDeckChoice): string =>
    `${translator.language} ${getReadyDeckId(ready)}`;

  async function load(ready: ReadyDeckChoice): Promise<void> {
    loadedDecks.set(getCacheKey(ready), await loadReadyDeck(getReadyDeckId(ready)));
  }
</script>

{#snippet loading()}
  {#key decks.map(getCacheKey).join()}
    <Lazy load={() => Promise.all(decks.map(load))} />
  {/key}
{/snippet}

<section class="stack">
  <h2>{title}</h2>
  {#if !openDeckName}{@render loading()}{/if}
  <div class="tiles">
    {#each decks as ready (ready.deck)}
      {const deck = $derived(loadedDecks.get(getCacheKey(ready)))}
      <button
        type="button"
        class="raised stack wrap-anywhere"
        aria-haspopup="dialog"
        data-deck={READY_DECKS[ready.deck].colour}
        disabled={!isHydrated()}
        onclick={() => (openDeckName = ready.deck)}
      >
        <SamplePair {deck} pair={READY_DECKS[ready.deck].samplePair} />
        {getReadyDeckTexts(ready).title}
      </button>
      {#if openDeckName === ready.deck}
        <ReadyDeckDialog
          {ready}
          {deck}
          {loading}
          {progress}
          {share}
          {onchoose}
          onclose={() => (openDeckName = undefined)}
        />
      {/if}
    {/each}
  </div>
</section>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(5.4em, 30%), 1fr));
    gap: 0.7em 0.5em;
  }
  button {
    align-items: center;
    gap: 0.5em;
    padding: 0.7em 0.25em 0.5em;
    border-radius: 20px;
    background: var(--tile);
    box-shadow: 0 4px 0 color-mix(in srgb, var(--tile) 80%, #000);
    font-size: clamp(0.9em, 2.5vw, 1.2em);
    line-height: 1.1;
    hyphens: auto;
  }
  button:active {
    translate: 0 3px;
    box-shadow: none;
  }
  @media (hover: hover) {
    button:hover {
      --tilt: 8deg;
    }
  }
</style>
