<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { scripts } from '$lib/ui/live.svelte';
  import type { Deck } from '$lib/decks/deck';
  import { idOf, type Ready } from '$lib/decks/ready/ids';
  import { READY_DECKS } from '$lib/decks/ready/table';
  import { loadReadyDeck, readyTexts } from '$lib/decks/ready/load';
  import { translator } from '$lib/i18n/language.svelte';
  import OpenDeck from './OpenDeck.svelte';
  import Sample from './Sample.svelte';

  interface Props {
    title: string;
    decks: Ready[];
    onchoose: (ready: Ready) => void;
  }

  let { title, decks, onchoose }: Props = $props();

  const loaded = new SvelteMap<string, Deck>();
  let opened: string | undefined = $state();

  /** A deck names its pictures in the page's language. */
  const placeOf = (ready: Ready): string => `${translator.language} ${idOf(ready)}`;

  async function load(ready: Ready): Promise<void> {
    loaded.set(placeOf(ready), await loadReadyDeck(idOf(ready)));
  }
</script>

{#snippet loading()}
  {#key decks.map(placeOf).join()}
    <Lazy load={() => Promise.all(decks.map(load))} />
  {/key}
{/snippet}

<section class="stack">
  <h2>{title}</h2>
  {#if !opened}{@render loading()}{/if}
  <div class="tiles">
    {#each decks as ready (ready.deck)}
      {const deck = $derived(loaded.get(placeOf(ready)))}
      <button
        type="button"
        aria-haspopup="dialog"
        data-deck={READY_DECKS[ready.deck].colour}
        disabled={!scripts.areLive}
        onclick={() => (opened = ready.deck)}
      >
        <Sample {deck} pair={READY_DECKS[ready.deck].sample} />
        {readyTexts(ready).title}
      </button>
      {#if opened === ready.deck}
        <OpenDeck {ready} {deck} {loading} {onchoose} onclose={() => (opened = undefined)} />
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
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.5em;
    padding: 0.7em 0.25em 0.5em;
    border: 1px solid transparent;
    border-radius: 20px;
    background: var(--tile);
    box-shadow: 0 4px 0 color-mix(in srgb, var(--tile) 80%, #000);
    color: var(--ink);
    font: inherit;
    font-size: clamp(0.9em, 2.5vw, 1.2em);
    line-height: 1.1;
    hyphens: auto;
    overflow-wrap: anywhere;
    cursor: pointer;
    touch-action: manipulation;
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
