<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { untrack, type Snippet } from 'svelte';
  import { boardTexts } from '$messages/board';
  import { pairCount } from '$lib/game/deal';
  import { gridOf, squareColumns } from '$lib/game/grid';
  import { lastTurned } from '$lib/game/log';
  import { phaseOf } from '$lib/game/phase';
  import { isComputersTurn } from '$lib/game/state';
  import type { Game } from '$lib/session/createGame';
  import type { SeatAppearance } from './seatAppearance';
  import { useTexts } from '$lib/i18n/context';
  import Board from './Board.svelte';
  import {
    createCardViews,
    createFaceDownViews,
    reuseUnchangedViews,
    type CardView,
  } from './cardView';
  import { getStatus, type Rewording } from './status';
  import StatusLine from './StatusLine.svelte';
  import WithLoupe from './WithLoupe.svelte';

  interface Props {
    game: Game;
    /** How many pairs lie there until the deal has loaded. */
    waitingPairs: number;
    /** Empty in a game for one. */
    players?: readonly SeatAppearance[];
    reword?: Rewording;
    isCalm?: boolean;
    isNumbered?: boolean;
    /** In degrees, either way. */
    maxTilt?: number;
    /** Where the host wants the two parts. The board fills the box that it stands in. */
    layout: Snippet<[{ status: Snippet; board: Snippet }]>;
  }

  let {
    game,
    waitingPairs,
    players = [],
    reword,
    isCalm,
    isNumbered,
    maxTilt,
    layout,
  }: Props = $props();

  const t = useTexts(boardTexts);
  const { actor } = untrack(() => game);
  const snapshot = useSelector(actor, (current) => current);

  const table = $derived($snapshot.context);
  const deal = $derived(table.deal);
  const deck = $derived(game.setupOf($snapshot)?.deck);
  let drawn: CardView[] = [];
  const cards = $derived.by(() => {
    const views = deck
      ? createCardViews($snapshot, deck, t, players)
      : createFaceDownViews(waitingPairs);
    return (drawn = reuseUnchangedViews(views, drawn));
  });
  const columns = $derived(
    deck || pairCount(deal) === waitingPairs ? gridOf(deal).columns : squareColumns(waitingPairs),
  );
  const takesTaps = $derived(
    ($snapshot.hasTag('acceptsInput') && !isComputersTurn(table)) ||
      game.can($snapshot, { type: 'CONTINUE' }),
  );

  let dealNumber = $state(untrack(() => (deck ? 1 : 0)));
  // A host with a strong tilt gets a new one at each deal. The site keeps the prerendered one.
  const tiltSalt = $derived(maxTilt && dealNumber && Math.floor(Math.random() * 1e6));
  let cardBoard: Board;

  export const focus = (): void => cardBoard.takeFocus();

  $effect.pre(() => actor.on('dealt', () => dealNumber++).unsubscribe);
</script>

{#snippet status()}
  <StatusLine status={getStatus($snapshot, deck, t, reword)} {isCalm} />
{/snippet}

{#snippet board()}
  <div class={{ takesTaps }} style:--back={players[table.turn]?.colour}>
    <WithLoupe {cards} {deck} {deal} turned={lastTurned(table)}>
      <Board
        bind:this={cardBoard}
        {cards}
        {columns}
        phase={deck && phaseOf($snapshot)}
        {isCalm}
        {isNumbered}
        isWaving={$snapshot.matches({ gameOver: 'celebrating' })}
        {dealNumber}
        {maxTilt}
        {tiltSalt}
        {t}
        ontap={game.tap}
      />
    </WithLoupe>
  </div>
{/snippet}

{@render layout({ status, board })}

<style>
  div {
    display: contents;
  }
  /* A change of cursor restyles every card, which a phone is spared. */
  @media (hover: hover) {
    .takesTaps {
      cursor: pointer;
    }
  }
</style>
