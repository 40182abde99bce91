<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getFace, type Deck } from '$lib/decks/deck';
  import type { Deal } from '$lib/game/deal';
  import { gridOf } from '$lib/game/grid';
  import type { CardView } from './cardView';
  import { isPlain, richFaces } from './faces/load.svelte';

  interface Props {
    cards: CardView[];
    deck: Deck | undefined;
    deal: Deal;
    /** The positions turned in the latest move. */
    turned: number[];
    /** The board. */
    children: Snippet;
  }

  let { cards, deck, deal, turned, children }: Props = $props();

  const faces = $derived(deck ? deal.cards.map((card) => getFace(deck, card)) : []);
  const grid = $derived(gridOf(deal));
  // Kept while the next deal loads, or the board would be made anew and lose the focus.
  let kept: ReturnType<typeof richFaces>;
  const rich = $derived(faces.every(isPlain) ? kept : (kept = richFaces()));
</script>

<!-- Shows the turned cards large where their text is too small, and sounds as words if asked. -->
<div class="all">
  {#if rich}
    <rich.Loupe {faces} {grid} turned={turned.flatMap((position) => cards[position] ?? [])} />
    {#if faces.some((face) => face.kind === 'sound')}<rich.Captions />{/if}
  {/if}
  <!-- These may take room from the board, which then gets fresh cells so that none shifts. -->
  {#key rich}<div class="board">{@render children()}</div>{/key}
</div>

<style>
  .all {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 4px;
    height: 100%;
  }
  .board {
    position: relative;
    flex: 1;
  }
</style>
