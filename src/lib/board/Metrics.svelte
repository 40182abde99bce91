<!-- @component The time, moves and stars of the current game, or in calm mode the pairs found. -->
<script lang="ts">
  import { boardTexts } from '$messages/board';
  import { gameTexts } from '$messages/game';
  import { countPairs } from '$lib/game/deal';
  import { listMoves } from '$lib/game/log';
  import { getReachableStars, getThreeStarLimit, type GameResult } from '$lib/game/scoring';
  import { countFoundPairs, isSolo } from '$lib/game/state';
  import { useTexts } from '$lib/i18n/context';
  import { formatTime } from '$lib/i18n/format';
  import { useGame } from './context.svelte';
  import PlayTime from './PlayTime.svelte';
  import Stars from './Stars.svelte';

  /** `best` is empty until there is a record, and undefined if the host stores no records. */
  let { best }: { best: Partial<GameResult> | undefined } = $props();

  const t = useTexts(gameTexts, boardTexts);
  const game = useGame();
  const { state, isCalm } = $derived(game);
  const moves = $derived(listMoves(state).length);
  // Time and stars are hidden until the game has loaded, because a link may turn on calm mode.
  const isLoading = $derived(!game.lastLoaded);
  const hasRecord = $derived(best?.moves !== undefined);
</script>

{#snippet record(metric: string, value: string | number)}
  {#if best && !isCalm && isSolo(state)}
    <small class="muted" hidden={!hasRecord}>
      {t('best')} <span data-metric={metric}>{value}</span>
    </small>
  {/if}
{/snippet}

<!-- The cells are recreated, because moving them for a record would count as a layout shift. -->
{#key hasRecord}
  <div class="strip panel">
    {#if isLoading}
      <p class="small-only" aria-hidden="true">Memory Match</p>
    {:else if isCalm}
      <p class="pairs">
        {t('pairsSoFar', { found: countFoundPairs(state), pairs: countPairs(state.deal) })}
      </p>
    {/if}
    {#if !isCalm}
      <p class="time" hidden={isLoading}>
        <span class="label visually-hidden">{t('time')}</span>
        <PlayTime />
        {@render record('best-time', best?.time === undefined ? '–' : formatTime(best.time))}
      </p>
    {/if}
    <p class="moves" hidden={isLoading || isCalm}>
      <span class="label large-only">{t('moves')}</span>
      <span data-metric="moves">{moves}</span>
      <span class="small-only">{t('movesUnit', { count: moves })}</span>
      {@render record('best-moves', best?.moves ?? '–')}
    </p>
    {#if !isCalm && isSolo(state)}
      <p class="stars" hidden={isLoading}>
        <!-- While the result dialog is open, its stars have the data-metric attribute. -->
        <Stars
          count={state.entries.length ? getReachableStars(state) : 3}
          isMetric={!game.snapshot.matches({ gameOver: 'result' })}
        />
      </p>
      {#if !isLoading}
        <p class="large-only">{t('threeStars', { count: getThreeStarLimit(state.deal) })}</p>
      {/if}
    {/if}
  </div>
{/key}

<style>
  .strip {
    display: flex;
    flex: 1 1 12em;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-around;
    min-height: max(44px, 2.4em);
    padding: 0 0.3em;
    border-radius: var(--radius);
    box-shadow: 0 3px 0 var(--edge);
  }
  p {
    line-height: 1.1;
    white-space: nowrap;
  }
  /* The minimum widths keep the cells from moving as the numbers change. */
  .time {
    min-width: 2.9em;
  }
  .moves {
    min-width: 4.7em;
    text-align: center;
  }
  .stars {
    font-size: 1.15em;
    line-height: 0;
  }
  small:not([hidden]) {
    display: block;
    font-size: 0.72em;
  }
  .large-only:not([hidden]) {
    display: none;
  }
  /* On a large screen the strip becomes a panel, with a label above each number. */
  @media (min-aspect-ratio: 5 / 4) and (min-height: 34rem) {
    .strip {
      min-height: 7.8em;
      padding: 0.5em;
      text-align: center;
    }
    .small-only {
      display: none;
    }
    .strip :is(.label, .large-only):not([hidden]) {
      all: unset;
      display: block;
      color: var(--soft);
      font-size: 0.75em;
      white-space: normal;
    }
    .time,
    .moves {
      width: 50%;
    }
    :is(.time, .moves) > :global([data-metric]),
    .pairs {
      font-size: 1.7em;
      white-space: normal;
    }
    .stars {
      width: 100%;
      font-size: 1.4em;
    }
  }
</style>
