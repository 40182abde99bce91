<script lang="ts">
  import type { Face } from '$lib/decks/deck';
  import type { Grid } from '$lib/game/sizes';
  import type { CardView } from '../cardView';
  import RichFace from './FaceView.svelte';
  import { listUnreadableFaces } from './fitText';

  interface Props {
    /** Of the whole deal. */
    faces: Face[];
    grid: Grid;
    /** The cards turned in the latest move. */
    turned: CardView[];
  }

  let { faces, grid, turned }: Props = $props();

  const LONG_TEXT = 40;
  /** Cards any lower would be too small to tap once the loupe had taken its row. */
  const LOWEST_CARD = 32;

  let width = $state(0);
  let height = $state(0);

  const small = $derived(listUnreadableFaces(faces, grid, width, height));
  // Decided for the whole deal, so that the board keeps its place from move to move. For a few
  // long sides the loupe takes no room from the other cards, and floats over the panel.
  const hasRow = $derived(small.length > faces.length / 4 && height / grid.rows >= LOWEST_CARD);
  const shown = $derived(
    hasRow
      ? [0, 1].map((slot) => turned[slot]?.face)
      : turned.flatMap(({ state, face }) => (state === 'up' && small.includes(face!) ? face : [])),
  );

  function measure(box: HTMLElement): () => void {
    const observer = new ResizeObserver(([{ contentRect }]) => ({ width, height } = contentRect));
    observer.observe(box);
    return () => observer.disconnect();
  }
</script>

<div class="room" {@attach measure}></div>
{#if shown.length}
  <!-- Screen readers hear the same from the status line. -->
  <div
    class={[
      'loupe',
      { floating: !hasRow, tall: small.some(({ name }) => name.length > LONG_TEXT) },
    ]}
    part="loupe"
    data-loupe
    aria-hidden="true"
  >
    {#each shown as face, slot (slot)}
      <div class={{ filled: face }}>
        {#if face}<RichFace {face} />{/if}
      </div>
    {/each}
  </div>
{/if}

<style>
  .room {
    position: absolute;
    inset: 0;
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
  /* A host whose panel is not above the board says where it is. */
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
    color: #2b2150;
  }
</style>
