<!-- @component What follows a win: the result dialog or the review. It is loaded on the first win. -->
<script lang="ts" module>
  /** The areas of the result dialog that a host can add to, from top to bottom. */
  export type ResultArea =
    /** Below the winning sentence. Screen readers read it when the dialog opens. */
    | 'summary'
    /** Above Play Again, for what the win has earned. */
    | 'reward'
    /** Beside Bigger, for other ways to start a game. */
    | 'next'
    /** Between those buttons and More, for offers that the player must see. */
    | 'offers'
    /** Inside More, after Review. */
    | 'more';
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { countPairsBySeat, findLeaders } from '$lib/game/seats';
  import { isSolo } from '$lib/game/state';
  import { useGame, useWonGame } from '../context.svelte';
  import FoundPairs from '../FoundPairs.svelte';
  import Review from '../review/Review.svelte';
  import type { SeatAppearance } from '../seatAppearance';
  import Confetti from './Confetti.svelte';
  import GroupResult from './GroupResult.svelte';
  import Mistakes from './Mistakes.svelte';
  import NextGame from './NextGame.svelte';
  import ResultDetails from './ResultDetails.svelte';
  import SoloResult from './SoloResult.svelte';

  interface Props {
    seats: SeatAppearance[];
    header: Snippet;
    extras: Snippet<[ResultArea]>;
  }

  let { seats, header, extras }: Props = $props();

  const game = useGame();
  const { state: won, session, isCalm } = useWonGame();
  const winners = findLeaders(countPairsBySeat(won.owners, won.deal.seats));
  const hasPersonWon = winners.some((seat) => won.deal.seats[seat] === 'person');
  const hasMistakeList = won.deal.look === 'open' && isSolo(won);

  /** The confetti is not repeated when the player opens the result again. */
  let wasClosed = $state(false);

  function close(type: 'CLOSE' | 'REVIEW'): void {
    wasClosed = true;
    session.sendIfAllowed({ type });
  }
</script>

{#snippet summary()}
  {#if hasMistakeList && !isCalm}<Mistakes />{/if}
  {@render extras('summary')}
{/snippet}

{#snippet actions()}
  {@render extras('reward')}
  <NextGame>{@render extras('next')}</NextGame>
  {@render extras('offers')}
  <ResultDetails onreview={() => close('REVIEW')}>
    {#if isCalm}
      <div style:width="100%" style:text-align="center">
        {#if hasMistakeList}<Mistakes />{/if}
      </div>
    {/if}
    <FoundPairs hasVisibleLabel />
    {@render extras('more')}
  </ResultDetails>
  <!-- The confetti is inside the dialog, because nothing outside a modal dialog can cover it. -->
  {#if hasPersonWon && !isCalm && !wasClosed}<Confetti />{/if}
{/snippet}

{#if game.snapshot.matches({ gameOver: 'review' })}
  <Review {header} />
{:else if game.snapshot.matches({ gameOver: 'result' })}
  {#if isSolo(won)}
    <SoloResult {summary} {actions} onclose={() => close('CLOSE')} />
  {:else}
    <GroupResult {seats} {summary} {actions} onclose={() => close('CLOSE')} />
  {/if}
{/if}
