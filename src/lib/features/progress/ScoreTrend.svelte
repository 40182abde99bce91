<!-- @component Charts the memory score on one board, with buttons that lead to the other boards. -->
<script lang="ts">
  import { progressTexts } from '$messages/progress';
  import { useTexts } from '$lib/i18n/context';
  import { formatPercent } from '$lib/i18n/format';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { back, forward } from '$lib/ui/icons';
  import UserText from '$lib/ui/UserText.svelte';
  import type { Trend } from './trend';

  let { trends, formatBoard }: { trends: Trend[]; formatBoard: (key: string) => string } = $props();

  const t = useTexts(progressTexts);

  let index = $state(0);

  const { board, scores, since, average, change } = $derived(trends[index]);
  /** Percentages of the chart's size. The games are evenly spaced, whatever their dates. */
  const points = $derived(
    scores.map((score, game) => [(100 * (game + 0.5)) / scores.length, 100 - score]),
  );
  const date = $derived(
    new Date(since).toLocaleDateString(translator.language, {
      day: 'numeric',
      month: 'short',
      numberingSystem: 'latn',
    }),
  );

  const formatScore = (score: number): string => formatPercent(score, translator.language);
  const moveBy = (steps: number): number =>
    (index = (index + steps + trends.length) % trends.length);
</script>

<section class="panel stack">
  <div aria-live="polite" aria-atomic="true">
    <div class="summary row">
      <h2>{t('score')}</h2>
      <p class="average">{formatScore(average)}</p>
    </div>
    <div class="summary row">
      <p class="note wrap-anywhere"><UserText text={formatBoard(board)} /></p>
      <p class={['note', { better: change && change > 0 }]}>
        {#if change}
          {t(change > 0 ? 'up' : 'down', { points: Math.abs(change), date })}
        {:else}
          {change === 0 ? t('same', { date }) : t('gameCount', { count: 1 })}
        {/if}
      </p>
    </div>
  </div>
  <svg role="img" aria-label={t('scores', { list: scores.map(formatScore).join(', ') })}>
    {#each [0, 50, 100] as score (score)}
      <line x2="100%" y1="{100 - score}%" y2="{100 - score}%" />
      <text x="-6" y="{100 - score}%" dy="4">{formatScore(score)}</text>
    {/each}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <polygon points="{points[0][0]},100 {points.join(' ')} {points.at(-1)![0]},100" />
      <polyline points={points.join(' ')} />
    </svg>
    {#each points as [x, y] (x)}<circle cx="{x}%" cy="{y}%" r="3.5" />{/each}
  </svg>
  <div class="row centred">
    {#if trends.length > 1}
      <Button icon={back} label={t('previousBoard')} onclick={() => moveBy(-1)} />
    {/if}
    <p class="note">{t('scoreMeans')}</p>
    {#if trends.length > 1}
      <Button icon={forward} label={t('nextBoard')} onclick={() => moveBy(1)} />
    {/if}
  </div>
</section>

<style>
  .summary {
    justify-content: space-between;
    align-items: baseline;
    gap: 0 0.6em;
  }
  .average {
    font-size: 2em;
    line-height: 1;
  }
  .better {
    color: var(--good);
  }
  /* Time runs to the right in every language. */
  section > svg {
    width: calc(100% - 2.4em);
    height: clamp(6em, 20vw, 13em);
    margin: 0.4em 0 0.3em 2.4em;
    direction: ltr;
    fill: var(--brand);
  }
  svg {
    overflow: visible;
  }
  text {
    fill: var(--soft);
    font-size: 0.72em;
    text-anchor: end;
  }
  line {
    stroke: var(--edge);
  }
  polygon {
    opacity: 0.15;
  }
  polyline {
    fill: none;
    stroke: var(--brand);
    stroke-width: 3;
    vector-effect: non-scaling-stroke;
  }
  .centred p {
    flex: 1 1 8em;
    font-size: 0.8em;
  }
</style>
