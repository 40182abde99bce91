<!-- @component Wraps the board, and adds the loupe and the captions switch if the faces need them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { boardTexts } from '$messages/board';
  import { getFace } from '$lib/decks/deck';
  import { getGrid } from '$lib/game/sizes';
  import { useTexts } from '$lib/i18n/context';
  import type { CardView } from '../cardView';
  import { useGame } from '../context.svelte';
  import { captions } from './FaceView.svelte';
  import Loupe from './Loupe.svelte';

  interface Props {
    cards: CardView[];
    /** The positions of the cards that were flipped in the latest move. */
    lastTurned: number[];
    children: Snippet;
  }

  let { cards, lastTurned, children }: Props = $props();

  const t = useTexts(boardTexts);
  const game = useGame();
  const deal = $derived(game.state.deal);
  const deck = $derived(game.loaded?.deck);
  const faces = $derived(deck ? deal.cards.map((card) => getFace(deck, card)) : []);
  const grid = $derived(getGrid(deal));
  // Once true, this stays true. Otherwise loading a game would recreate the board and lose the focus.
  let hasNeededAids = false;
  const hasAids = $derived((hasNeededAids ||= faces.some((face) => face.kind !== 'drawing')));
</script>

<div class="stack">
  {#if hasAids}
    <Loupe {faces} {grid} turned={lastTurned.flatMap((position) => cards[position] ?? [])} />
    {#if faces.some((face) => face.kind === 'sound')}
      <label><input type="checkbox" bind:checked={captions.areOn} />{t('captions')}</label>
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
    display: flex;
    align-items: center;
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
</style>
