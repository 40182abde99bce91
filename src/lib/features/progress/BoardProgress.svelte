<!-- @component The records, charts and past games for one board key. -->
<script lang="ts">
  import { compareResults, type GameResult } from '$lib/game/scoring';
  import { formatTime, formatNumber } from '$lib/i18n/format';
  import { progressTexts } from '$messages/progress';
  import type { PastGame } from './history';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import LineChart from './LineChart.svelte';
  import StatTiles from './StatTiles.svelte';
  import GameTable from './GameTable.svelte';
  import { useTexts } from '$lib/i18n/context';

  interface Props {
    /** Oldest first. */
    games: PastGame[];
    best: GameResult | undefined;
  }

  let { games, best }: Props = $props();

  const TOP_GAME_COUNT = 10;

  const t = useTexts(progressTexts);

  /** Games in which the cards were shown have no memory score, and are left out of the charts. */
  const scored = $derived(games.filter(({ score }) => score !== undefined));
  const stats: [string, string][] = $derived([
    [t('bestMoves'), best ? formatNumber(best.moves, translator.language) : '–'],
    [t('bestTime'), best ? formatTime(best.time) : '–'],
  ]);
  const dates = $derived(scored.map(({ at }) => at));
  const getSeries = (name: 'score' | 'moves' | 'par'): { name: string; values: number[] } => ({
    name: t(name),
    values: scored.map((game) => game[name] ?? 0),
  });
</script>

<StatTiles {stats} />

{#if scored.length}
  <div class="charts">
    <LineChart
      title={t('score')}
      note={t('scoreMeans')}
      {dates}
      series={[getSeries('score')]}
      isPercentage
    />
    <LineChart
      title={t('movesAndPar')}
      note={t('parMeans')}
      {dates}
      series={[getSeries('moves'), getSeries('par')]}
    />
  </div>
{/if}
{#if games.length}
  <details class="panel">
    <summary>{t('table')}</summary>
    <GameTable caption={t('table')} rows={[...games].reverse()} />
  </details>
  {#if scored.length}
    <section class="panel stack">
      <h2>{t('topTen')}</h2>
      <GameTable
        caption={t('topTen')}
        rows={[...scored].sort(compareResults).slice(0, TOP_GAME_COUNT)}
        isRanked
      />
    </section>
  {/if}
{:else}
  <p>{t('outlived')}</p>
{/if}

<style>
  .charts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
  }
  .panel {
    overflow-x: auto;
  }
  details.panel {
    padding-block: 0.2em;
  }
  @media (min-width: 44rem) {
    .charts {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
