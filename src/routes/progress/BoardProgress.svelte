<script lang="ts">
  import { compareResults, type Result } from '$lib/game/scoring';
  import { formatPercent, formatTime } from '$lib/text/time';
  import { progressTexts } from '$messages/progress';
  import type { PastGame } from '$lib/learning/summary';
  import { translator } from '$lib/site/shell/language.svelte';
  import { formatNumber } from '$lib/text/message';
  import Chart from './Chart.svelte';
  import GameTable from './GameTable.svelte';
  import { useTexts } from '$lib/text/context';

  interface Props {
    /** Oldest first. */
    games: PastGame[];
    played: number;
    best: Result | undefined;
  }

  let { games, played, best }: Props = $props();

  const RECENT = 10;
  const BEST_GAMES = 10;

  const t = useTexts(progressTexts);

  /** Where the cards were shown, a game says nothing about memory. */
  const scored = $derived(games.filter(({ score }) => score !== undefined));
  const recent = $derived(scored.slice(-RECENT));
  const recentScore = $derived(recent.reduce((sum, { score }) => sum + score!, 0) / recent.length);
  const figures = $derived([
    [t('played'), formatNumber(played, translator.language)],
    [t('bestMoves'), best ? formatNumber(best.moves, translator.language) : '–'],
    [t('bestTime'), best ? formatTime(best.time) : '–'],
    [
      t('recentScore', { count: RECENT }),
      recent.length ? formatPercent(recentScore, translator.language) : '–',
    ],
  ]);
  const dates = $derived(scored.map(({ at }) => at));
  const series = (name: 'score' | 'moves' | 'par'): { name: string; values: number[] } => ({
    name: t(name),
    values: scored.map((game) => game[name] ?? 0),
  });
</script>

<dl>
  {#each figures as [name, value] (name)}
    <div class="panel">
      <dt class="note">{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

{#if scored.length}
  <div class="charts">
    <Chart
      title={t('score')}
      note={t('scoreMeans')}
      {dates}
      series={[series('score')]}
      isPercentage
    />
    <Chart
      title={t('movesAndPar')}
      note={t('parMeans')}
      {dates}
      series={[series('moves'), series('par')]}
    />
  </div>
{/if}
{#if games.length}
  <details class="panel">
    <summary>{t('table')}</summary>
    <GameTable caption={t('table')} rows={[...games].reverse()} />
  </details>
  {#if scored.length}<section class="panel stack">
      <h2>{t('topTen')}</h2>
      <GameTable
        caption={t('topTen')}
        rows={[...scored].sort(compareResults).slice(0, BEST_GAMES)}
        isRanked
      />
    </section>{/if}
{:else}
  <p>{t('outlived')}</p>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(2, 1fr);
    gap: 0.7em 0.6em;
    margin: 0;
    text-align: center;
  }
  dl .panel {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    padding: 0.5em 0.3em;
  }
  dd {
    margin: 0;
    font-size: 1.6em;
  }
  .charts {
    display: grid;
    gap: 1em;
  }
  details.panel {
    padding-block: 0.2em;
  }
  @media (min-width: 44rem) {
    dl {
      grid-template-columns: repeat(4, 1fr);
    }
    .charts {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
