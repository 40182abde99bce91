<script lang="ts">
  import { boardTexts } from '$messages/board';
  import { gameTexts } from '$messages/game';
  import { pairCount } from '$lib/game/deal';
  import { movesOf } from '$lib/game/log';
  import type { GameSnapshot } from '$lib/game/machine';
  import { starsInReach, type Result } from '$lib/game/scoring';
  import { isSolo, pairsFound } from '$lib/game/state';
  import type { Game } from '$lib/session/createGame';
  import { useTexts } from '$lib/i18n/context';
  import { formatTime } from '$lib/i18n/format';
  import PlayTime from './PlayTime.svelte';
  import Stars from './Stars.svelte';

  interface Props {
    game: Game;
    snapshot: GameSnapshot;
    /** Empty until there is a record, and undefined where the host keeps none. */
    best: Partial<Result> | undefined;
    isCalm: boolean;
  }

  let { game, snapshot, best, isCalm }: Props = $props();

  const t = useTexts(gameTexts, boardTexts);
  const table = $derived(snapshot.context);
  const moves = $derived(movesOf(table).length);
  // Until a game has come, nobody knows whether it is a calm one.
  const isWaiting = $derived(!table.setup);
  const hasRecord = $derived(best?.moves !== undefined);
</script>

{#snippet record(metric: string, value: string | number)}
  {#if best && !isCalm && isSolo(table)}
    <small hidden={!hasRecord}>{t('best')} <span data-metric={metric}>{value}</span></small>
  {/if}
{/snippet}

<!-- Fresh cells: the old ones would shift to make room for a record. -->
{#key hasRecord}
  <div class="strip">
    {#if isWaiting}
      <p aria-hidden="true">Memory Match</p>
    {:else if isCalm}
      <p>{t('pairsSoFar', { found: pairsFound(table), pairs: pairCount(table.deal) })}</p>
    {/if}
    {#if !isCalm}
      <p class="time" hidden={isWaiting}>
        <span class="unseen">{t('time')}</span>
        <PlayTime {game} />
        {@render record('best-time', best?.time === undefined ? '–' : formatTime(best.time))}
      </p>
    {/if}
    <p class="moves" hidden={isWaiting || isCalm}>
      <span data-metric="moves">{moves}</span>
      {t('movesUnit', { count: moves })}
      {@render record('best-moves', best?.moves ?? '–')}
    </p>
    {#if !isCalm && isSolo(table)}
      <p class="stars" hidden={isWaiting}>
        <!-- The result's dialog shows the stars while it is open. -->
        <Stars
          count={table.entries.length ? starsInReach(table) : 3}
          isMetric={!snapshot.matches({ gameOver: 'result' })}
        />
      </p>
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
    padding-inline: 0.3em;
    border: 1px solid transparent;
    border-radius: 14px;
    background: var(--surface);
    box-shadow: 0 3px 0 var(--edge);
  }
  p {
    line-height: 1.1;
    white-space: nowrap;
  }
  /* Each keeps its width as it counts. */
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
    color: var(--soft);
    font-size: 0.72em;
  }
</style>
