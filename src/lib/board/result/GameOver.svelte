<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { GameSnapshot } from '$lib/game/machine';
  import { leaders, pairsBySeat } from '$lib/game/seats';
  import { isSolo } from '$lib/game/state';
  import type { Series } from '$lib/session/series';
  import { winsAfter } from '$lib/session/dealing';
  import type { SeatAppearance } from '../seatAppearance';
  import { spotOf } from '../spot';
  import FoundPairsButton from '../FoundPairsButton.svelte';
  import Review from '../review/Review.svelte';
  import Confetti from './Confetti.svelte';
  import Mistakes from './Mistakes.svelte';
  import More from './ResultDetails.svelte';
  import NextGame from './NextGame.svelte';
  import type { Additions } from './places';
  import SoloResult from './SoloResult.svelte';
  import TableResult from './GroupResult.svelte';

  interface Props {
    game: Series;
    snapshot: GameSnapshot;
    players: SeatAppearance[];
    isCalm: boolean;
    header: Snippet;
    additions?: Additions;
  }

  let { game, snapshot, players, isCalm, header, additions }: Props = $props();

  // Read once: this is about the game that was won, also in the moment when the next is dealt.
  const { table, setup } = untrack(() => ({
    table: snapshot.context,
    setup: game.setupOf(snapshot)!,
  }));
  const { seats } = table.deal;
  const { isRetry } = setup.game;
  const hasPersonWon = leaders(pairsBySeat(table.owners, seats)).some(
    (seat) => seats[seat] === 'person',
  );

  /** The confetti falls once, however often the result is called back. */
  let hasBeenSeen = $state(false);

  function leave(type: 'CLOSE' | 'REVIEW'): void {
    hasBeenSeen = true;
    game.offer({ type });
  }
</script>

{#snippet mistakes()}
  {#if table.deal.look === 'open' && isSolo(table)}<Mistakes log={table} deck={setup.deck} />{/if}
{/snippet}

{#snippet news()}
  {#if !isCalm}{@render mistakes()}{/if}
  {@render additions?.('news')}
{/snippet}

{#snippet onward()}
  {@render additions?.('reward')}
  <NextGame {setup} onagain={(changes, click) => game.playAgain(changes, spotOf(click))}>
    {@render additions?.('next')}
  </NextGame>
  {@render additions?.('offers')}
  <More {table} {isCalm} onreview={() => leave('REVIEW')}>
    {#if isCalm}<div style:width="100%" style:text-align="center">{@render mistakes()}</div>{/if}
    <FoundPairsButton {game} {snapshot} isNamed />
    {@render additions?.('more')}
  </More>
  <!-- Only what is inside a modal dialog can lie in front of it. -->
  {#if hasPersonWon && !isCalm && !hasBeenSeen}<Confetti />{/if}
{/snippet}

{#if snapshot.matches({ gameOver: 'review' })}
  <Review
    {table}
    deck={setup.deck}
    {header}
    ondone={() => game.send({ type: 'RESULT' })}
    onpractise={(practice) => game.playAgain({ practice })}
  />
{:else if snapshot.matches({ gameOver: 'result' })}
  {#if isSolo(table)}
    <SoloResult {table} {isRetry} {isCalm} {news} onclose={() => leave('CLOSE')}>
      {@render onward()}
    </SoloResult>
  {:else}
    {const wins = winsAfter(setup.game, table)}
    <TableResult {table} {players} {wins} {isCalm} {news} onclose={() => leave('CLOSE')}>
      {@render onward()}
    </TableResult>
  {/if}
{/if}
