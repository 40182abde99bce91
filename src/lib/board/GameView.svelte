<!-- @component Connects the board and the status line to the game. Every host renders it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { boardTexts } from '$messages/board';
  import { countPairs } from '$lib/game/deal';
  import { getLastTurned } from '$lib/game/log';
  import { getPlaces } from '$lib/game/places';
  import { getGrid, getSquareColumns } from '$lib/game/sizes';
  import { getPhase, isComputersTurn } from '$lib/game/state';
  import { useTexts } from '$lib/i18n/context';
  import Board from './Board.svelte';
  import {
    addHand,
    createCardViews,
    FACE_DOWN,
    reuseUnchangedViews,
    type CardView,
  } from './cardView';
  import { useGame } from './context.svelte';
  import type { SeatAppearance } from './seatAppearance';
  import { getStatus, type Rewording, type Status } from './status';
  import StatusLine from './StatusLine.svelte';

  interface Props {
    /** How many face-down pairs to show until the game has loaded. */
    placeholderPairs: number;
    /** Empty in a solo game. */
    seats?: readonly SeatAppearance[];
    reword?: Rewording;
    /** Can replace the whole status, as a level does after a slip or a swap. */
    adjustStatus?: (status: Status) => Status;
    /** Whether a hand points at a card to tap, during the first move. */
    hasHand?: boolean;
    /** The largest rotation of a card, in degrees. */
    maxTilt?: number;
    /** Places the two parts. The board fills its parent. */
    layout: Snippet<[{ status: Snippet; board: Snippet }]>;
  }

  let {
    placeholderPairs,
    seats = [],
    reword,
    adjustStatus,
    hasHand,
    maxTilt,
    layout,
  }: Props = $props();

  const t = useTexts(boardTexts);
  const game = useGame();

  const deal = $derived(game.state.deal);
  const deck = $derived(game.loaded?.deck);
  const isHandShown = $derived(
    hasHand && game.snapshot.hasTag('acceptsInput') && game.state.entries.length < 2,
  );
  let previousViews: CardView[] = [];
  const cards = $derived.by(() => {
    const views = deck
      ? createCardViews(game.snapshot, deck, t, seats, game.isCalm)
      : Array<CardView>(placeholderPairs * 2).fill(FACE_DOWN);
    return (previousViews = reuseUnchangedViews(
      isHandShown ? addHand(views) : views,
      previousViews,
    ));
  });
  const columns = $derived(
    deck || countPairs(deal) === placeholderPairs
      ? getGrid(deal).columns
      : getSquareColumns(placeholderPairs),
  );
  const canTap = $derived(
    (game.snapshot.hasTag('acceptsInput') && !isComputersTurn(game.state)) ||
      game.can({ type: 'CONTINUE' }),
  );

  // After a pause the status is never quiet, or a screen reader would not tell that play goes on.
  let wasPaused = false;
  const currentStatus = $derived.by(() => {
    const usual = getStatus(game.snapshot, deck, t, reword);
    const next = (deck && adjustStatus?.(usual)) ?? usual;
    const isQuiet = next.isQuiet && !wasPaused;
    wasPaused = game.snapshot.matches('paused');
    return { ...next, isQuiet };
  });

  let dealCount = $state(game.loaded ? 1 : 0);
  // A host that sets `maxTilt` gets new tilts with each deal. The site keeps the prerendered ones.
  const tiltSeed = $derived(maxTilt && dealCount && Math.floor(Math.random() * 1e6));
  let boardComponent: Board;

  export const focus = (): void => boardComponent.focusAfterDialog();

  $effect.pre(() => game.session.actor.on('dealt', () => dealCount++).unsubscribe);
</script>

{#snippet status()}
  <StatusLine status={currentStatus} />
{/snippet}

{#snippet grid()}
  <Board
    bind:this={boardComponent}
    {cards}
    places={deck && deal.hasSwaps ? getPlaces(game.state) : undefined}
    {columns}
    phase={deck && getPhase(game.snapshot)}
    isNumbered={game.isNumbered}
    isCelebrating={game.snapshot.matches({ gameOver: 'celebrating' })}
    {dealCount}
    {maxTilt}
    {tiltSeed}
    ontap={game.session.tap}
  />
{/snippet}

{#snippet board()}
  <div class={{ tappable: canTap }} style:--back={seats[game.state.turn]?.colour}>
    {#if game.faceViews}
      <game.faceViews.ReadingAids {cards} lastTurned={getLastTurned(game.state)} children={grid} />
    {:else}
      {@render grid()}
    {/if}
  </div>
{/snippet}

{@render layout({ status, board })}

<style>
  div {
    position: relative;
    height: 100%;
  }
  /* Changing the cursor restyles every card, so it is done only on devices that have a cursor. */
  @media (hover: hover) {
    .tappable {
      cursor: pointer;
    }
  }
</style>
