<!-- @component Arranges the game screen: one column in portrait, two in landscape. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Selects the colours of the background and the card backs. */
    deckId: string | undefined;
    panel: Snippet;
    /** Stays visible when the page scrolls. */
    status?: Snippet;
    board: Snippet;
    controls: Snippet;
  }

  let { deckId, panel, status, board, controls }: Props = $props();
</script>

<!-- A picture deck with words, such as animals:es, has the colours of the plain picture deck. -->
<main data-deck={deckId?.split(':')[0]}>
  <div class="top">{@render panel()}</div>
  {#if status}<div class="status">{@render status()}</div>{/if}
  <div class="board">{@render board()}</div>
  <div class="controls" data-controls>{@render controls()}</div>
</main>

<style>
  main {
    --gap: clamp(6px, 2.4vmin, 22px);
    --surface: light-dark(#fff, color-mix(in srgb, #fff 11%, var(--deck-background)));
    --edge: light-dark(#0002, #0006);
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
    padding: var(--gap) var(--gap) calc(var(--gap) + 3px);
    /* A matched card grows for a moment, which at the edge would cause a scrollbar. */
    overflow: clip;
    background: var(--deck-background);
    font-size: clamp(1rem, 2.7vmin, 1.5rem);
  }
  .top,
  .status,
  .controls {
    display: flex;
    align-self: center;
    width: 100%;
    max-width: 36em;
  }
  /* The header and the metrics share a row if they fit. Everything else gets its own row. */
  .top {
    container-type: inline-size;
    flex-wrap: wrap;
    gap: min(8px, 2dvh) 8px;
  }
  .top > :global(:not(header, .strip, dialog)) {
    width: 100%;
  }
  /* The z-index keeps the status line in front of an animated card. */
  .status {
    z-index: 2;
    align-items: center;
    gap: 6px;
    margin-top: 3px;
  }
  /* The negative margin makes up for the cards' own margins. */
  .board {
    --back: var(--deck-back);
    --tick: var(--deck-back);
    --back-outline: max(1px, 0.012em) solid #fff4;
    --match: #f5b014;
    position: relative;
    display: grid;
    /* Without fixed track sizes, every tick of the clock would lay out all cards again. */
    grid-template: 100% / 100%;
    flex: 1 1 0px;
    min-width: 0;
    min-height: min(14em, 100vw, 60dvh);
    margin: 0 calc(var(--gap) * -0.7) calc(var(--gap) / 2);
  }
  .top + .board {
    margin-top: var(--gap);
  }
  .controls {
    --button-flow: column;
    --button-padding: 0.2em;
    flex-wrap: wrap;
    gap: 7px 6px;
  }
  .controls > :global(:is(button, a)) {
    flex: 1 1 3.6em;
    /* A button with a long word takes width from its neighbours. */
    min-width: min-content;
    font-size: 0.9em;
  }
  /* At a high zoom level the board takes the whole width, and the page scrolls. */
  @media (max-width: 520px) and (max-height: 400px) {
    .status {
      position: sticky;
      top: 0;
      background: var(--deck-background);
    }
    .board {
      min-height: 90vw;
    }
    .board :global([data-card]) {
      scroll-margin-top: 2.8rem;
    }
  }
  @media (min-aspect-ratio: 5 / 4) and (min-width: 521px) {
    main {
      --panel: min(clamp(13.5em, 25vw, 21em), 42vw);
      --loupe-block: 0 auto;
      --loupe-inline: auto 100%;
      --loupe-width: var(--panel);
      display: grid;
      grid-template:
        minmax(0, 1fr) auto auto auto minmax(0, 1fr) /
        var(--panel) minmax(0, 150dvh);
      justify-content: center;
      column-gap: calc(var(--gap) * 1.5);
    }
    .top {
      grid-area: 2 / 1;
    }
    .top > :global(header) {
      flex: auto;
    }
    .status {
      grid-area: 3 / 1;
      margin-block: calc(var(--gap) - 11px);
    }
    .controls {
      grid-area: 4 / 1;
    }
    .top + .board + .controls {
      margin-top: var(--gap);
    }
    .controls > :global(div) {
      width: 100%;
    }
    /* The whole board stays visible, even when the panel beside it scrolls. */
    main > div.board {
      position: sticky;
      top: var(--gap);
      grid-area: 1 / 2 / -1;
      height: calc(100dvh - 2 * var(--gap) - 3px);
      min-height: 0;
      margin-block: 0;
    }
  }
  /* On a large screen the panel is as tall as the board, and has the status in its middle. */
  @media (min-aspect-ratio: 5 / 4) and (min-height: 34rem) {
    main {
      grid-template-rows: 0 auto 1fr auto 0;
    }
    .top {
      gap: 0.7em;
    }
  }
</style>
