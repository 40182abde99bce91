<script lang="ts">
  import FaceView from '$lib/board/faces/FaceView.svelte';
  import type { Deck } from '$lib/decks/deck';

  /** The cards are face down until the deck has loaded. */
  let { deck, pair }: { deck: Deck | undefined; pair: number } = $props();

  const faces = $derived(deck?.pairs[Math.min(pair, deck.pairs.length - 1)]);
</script>

<span class="sample" aria-hidden="true">
  {#each [faces?.[0], faces?.[1]] as face, side (side)}
    <span class={['card card-surface', { down: !face }]}>
      {#if face}<FaceView {face} />{/if}
    </span>
  {/each}
</span>

<style>
  .sample {
    display: flex;
    justify-content: center;
    gap: 5%;
    width: 100%;
  }
  .card {
    inline-size: min(46%, 5.5em);
    aspect-ratio: 1;
    border-radius: 18%;
    box-shadow: 0 3px 0 #0002;
    forced-color-adjust: none;
    rotate: var(--tilt, 4deg);
  }
  .card:first-child {
    rotate: calc(-1 * var(--tilt, 4deg));
  }
  .down {
    background: var(--deck-back);
  }
</style>
