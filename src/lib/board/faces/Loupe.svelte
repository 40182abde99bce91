<!-- @component Shows larger copies of the flipped cards when their text is too small to read. -->
<script lang="ts">
  import type { Face } from '$lib/decks/deck';
  import type { Grid } from '$lib/game/sizes';
  import type { CardView } from '../cardView';
  import FaceView from './FaceView.svelte';
  import { hasLongName, listUnreadableFaces } from './fitText';

  interface Props {
    /** The faces of all cards in the deal. */
    faces: Face[];
    grid: Grid;
    /** The cards that were flipped in the latest move. */
    turned: CardView[];
  }

  let { faces, grid, turned }: Props = $props();

  /** In px. Shorter cards would be too small to tap after the loupe has taken its row. */
  const MIN_CARD_HEIGHT = 32;

  let width = $state(0);
  let height = $state(0);

  const unreadable = $derived(listUnreadableFaces(faces, grid, width, height));
  // The loupe gets its own row if many faces are unreadable, and otherwise floats over the panel.
  // This is decided for the whole deal, so that the board does not move between moves.
  const hasRow = $derived(
    unreadable.length > faces.length / 4 && height / grid.rows >= MIN_CARD_HEIGHT,
  );
  const shown = $derived(
    hasRow
      ? [0, 1].map((slot) => turned[slot]?.face)
      : turned.flatMap(({ state, face }) =>
          state === 'up' && unreadable.includes(face!) ? face : [],
        ),
  );

  function measure(box: HTMLElement): () => void {
    const observer = new ResizeObserver(([{ contentRect }]) => ({ width, height } = contentRect));
    observer.observe(box);
    return () => observer.disconnect();
  }
</script>

<div class="ruler overlay" {@attach measure}></div>
{#if shown.length}
  <!-- Screen readers get the same text from the status line. -->
  <div
    class={['loupe', { floating: !hasRow, tall: unreadable.some(hasLongName) }]}
    part="loupe"
    data-loupe
    aria-hidden="true"
  >
    {#each shown as face, slot (slot)}
      <div class={{ filled: face }}>
        {#if face}<FaceView {face} />{/if}
      </div>
    {/each}
  </div>
{/if}

<style>
  .ruler {
    visibility: hidden;
  }
  .loupe {
    display: flex;
    gap: 6px;
    align-self: center;
    width: min(100%, 40em);
    height: 3.4em;
  }
  .tall {
    height: min(6em, 24%);
  }
  /* A layout whose panel is not above the board sets these variables. */
  .floating {
    position: absolute;
    inset-block: var(--loupe-block, auto 100%);
    inset-inline: var(--loupe-inline, auto);
    z-index: 2;
    width: var(--loupe-width, min(100%, 40em));
    height: 6.5em;
    pointer-events: none;
  }
  .loupe div {
    position: relative;
    flex: 1;
    border: 2px dashed var(--edge);
    border-radius: 12px;
  }
  .loupe .filled {
    border: 2px solid var(--back);
    background: #fff;
    color: var(--dark-ink);
  }
</style>
