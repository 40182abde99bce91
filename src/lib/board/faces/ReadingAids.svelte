<!--
  @component
  Wraps the board. If the faces need them, it adds a switch for captions and the loupe, which shows
  larger copies of the flipped cards when their text is too small to read.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { boardTexts } from '$messages/board';
  import { getFace } from '$lib/decks/deck';
  import { getGrid } from '$lib/game/sizes';
  import { useTexts } from '$lib/i18n/context';
  import type { CardView } from '../cardView';
  import { useGame } from '../context.svelte';
  import FaceView, { captions } from './FaceView.svelte';
  import { hasLongName, listUnreadableFaces } from './fitText';

  interface Props {
    cards: CardView[];
    /** The positions of the cards that were flipped in the latest move. */
    lastTurned: number[];
    children: Snippet;
  }

  let { cards, lastTurned, children }: Props = $props();

  /** In px. Shorter cards would be too small to tap after the loupe has taken its row. */
  const MIN_CARD_HEIGHT = 32;

  const t = useTexts(boardTexts);
  const game = useGame();
  const deal = $derived(game.state.deal);
  const deck = $derived(game.loaded?.deck);
  const faces = $derived(deck ? deal.cards.map((card) => getFace(deck, card)) : []);
  const grid = $derived(getGrid(deal));
  // Once true, this stays true. Otherwise loading a game would recreate the board and lose the focus.
  let hasNeededAids = false;
  const hasAids = $derived((hasNeededAids ||= faces.some((face) => face.kind !== 'drawing')));

  let size: { width: number; height: number } = $state.raw({ width: 0, height: 0 });
  const turned = $derived(lastTurned.flatMap((position) => cards[position] ?? []));
  const unreadable = $derived(listUnreadableFaces(faces, grid, size.width, size.height));
  // The loupe gets its own row if many faces are unreadable, and otherwise floats over the panel.
  // This is decided for the whole deal, so that the board does not move between moves.
  const hasRow = $derived(
    unreadable.length > faces.length / 4 && size.height / grid.rows >= MIN_CARD_HEIGHT,
  );
  const shown = $derived(
    hasRow
      ? [0, 1].map((slot) => turned[slot]?.face)
      : turned.flatMap(({ state, face }) =>
          state === 'up' && unreadable.includes(face!) ? face : [],
        ),
  );
</script>

<div class="stack">
  {#if hasAids}
    <div class="overlay" style:visibility="hidden" bind:contentRect={size}></div>
    {#if shown.length}
      <!-- Screen readers get the same text from the status line. -->
      <div
        class={['loupe', { floating: !hasRow, tall: unreadable.some(hasLongName) }]}
        part="loupe"
        data-loupe
        aria-hidden="true"
      >
        {#each shown as face, slot (slot)}
          <div class={{ 'card-surface': face }}>
            {#if face}<FaceView {face} />{/if}
          </div>
        {/each}
      </div>
    {/if}
    {#if faces.some((face) => face.kind === 'sound')}
      <label class="single-row">
        <input type="checkbox" bind:checked={captions.areOn} />{t('captions')}
      </label>
    {/if}
  {/if}
  <!-- The aids may shrink the board. It is recreated then, so that there is no layout shift. -->
  {#key hasAids}<div class="board">{@render children()}</div>{/key}
</div>

<style>
  .stack {
    position: relative;
    gap: 4px;
    height: 100%;
  }
  .board {
    position: relative;
    flex: 1;
  }
  label {
    align-self: center;
    order: 1;
    gap: 0.5em;
    min-height: 32px;
    font-size: 0.9em;
    cursor: pointer;
  }
  input {
    width: 24px;
    height: 24px;
    margin: 0;
    accent-color: var(--back);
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
    flex: 1;
    border: 2px dashed var(--edge);
    border-radius: 12px;
  }
  .loupe .card-surface {
    border: 2px solid var(--back);
  }
</style>
