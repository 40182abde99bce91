<script lang="ts">
  import { loadReadyDeck } from '$lib/site/decks/readyDecks';
  import RichFace from '$lib/board/faces/RichFace.svelte';
  import type { Face } from '$lib/decks/deck';

  let { id, pair }: { id: string; pair: number } = $props();

  let faces: Face[] = $state.raw([]);

  $effect(() => {
    let isWanted = true;
    // Blank cards will do here: the game says so if the deck cannot be loaded.
    void loadReadyDeck(id)
      .then(
        ({ pairs }) => pairs[Math.min(pair, pairs.length - 1)],
        () => [],
      )
      .then((loaded) => isWanted && (faces = loaded));
    return () => (isWanted = false);
  });
</script>

<span class="sample" aria-hidden="true">
  {#each [faces[0], faces[1]] as face, side (side)}
    <span class="card">
      {#if face}<RichFace {face} />{/if}
    </span>
  {/each}
</span>

<style>
  .sample {
    display: flex;
    justify-content: center;
    gap: 4%;
  }
  .card {
    position: relative;
    inline-size: min(46%, 5.5em);
    aspect-ratio: 1;
    border-radius: 18%;
    background: #fff;
    box-shadow: 0 3px 0 #0002;
    rotate: var(--tilt, 4deg);
  }
  .card:first-child {
    rotate: calc(-1 * var(--tilt, 4deg));
  }
</style>
