<script lang="ts">
  import { progressTexts } from '$messages/progress';
  import { useTexts } from '$lib/i18n/context';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { formatPercent } from '$lib/i18n/format';

  interface Props {
    title: string;
    note: string;
    /** The time of each game, oldest first. The games are evenly spaced on the x axis. */
    dates: number[];
    /** The second series is drawn with a dashed line. */
    series: { name: string; values: number[] }[];
    isPercentage?: boolean;
  }

  let { title, note, dates, series, isPercentage = false }: Props = $props();

  const PLOT = { left: 46, right: 308, top: 10, bottom: 150 };
  const Y_AXIS_STEPS = 4;
  const MAX_DOTS = 40;

  const t = useTexts(progressTexts);

  const highest = $derived(Math.max(1, ...series.flatMap(({ values }) => values)));
  const axisMax = $derived(isPercentage ? 100 : Math.ceil(highest / Y_AXIS_STEPS) * Y_AXIS_STEPS);
  const x = (index: number): number =>
    PLOT.left + (PLOT.right - PLOT.left) * (dates.length > 1 ? index / (dates.length - 1) : 0.5);
  const y = (value: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / axisMax;
  const formatValue = (value: number): string =>
    isPercentage ? formatPercent(value, translator.language) : String(value);
  const formatDate = (at: number): string =>
    new Date(at).toLocaleDateString(translator.language, {
      day: 'numeric',
      month: 'short',
      numberingSystem: 'latn',
    });
  const summary = $derived.by(() => {
    const { values } = series[0];
    return t('chart', {
      title,
      count: values.length,
      first: formatValue(values[0]),
      last: formatValue(values.at(-1)!),
    });
  });
</script>

<section class="panel stack">
  <h2>{title}</h2>
  <svg
    viewBox="0 0 320 174"
    role="img"
    aria-label={summary}
    class={{ dense: dates.length > MAX_DOTS }}
  >
    {#each { length: Y_AXIS_STEPS + 1 }, step}
      {const value = $derived((axisMax * step) / Y_AXIS_STEPS)}
      <path class="grid" d="M{PLOT.left} {y(value)}H{PLOT.right}" />
      <text x={PLOT.left - 8} y={y(value) + 4} text-anchor="end">{formatValue(value)}</text>
    {/each}
    {#each [...series.entries()].reverse() as [line, { values }] (line)}
      <g class={['line', { second: line > 0 }]}>
        <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
        {#each values.length > MAX_DOTS ? [] : values as value, index (index)}
          <circle cx={x(index)} cy={y(value)} r={line ? 4.5 : 3} />
        {/each}
      </g>
    {/each}
    <text x={PLOT.left} y="170">{formatDate(dates[0])}</text>
    <text x={PLOT.right} y="170" text-anchor="end">{formatDate(dates.at(-1)!)}</text>
  </svg>
  {#if series.length > 1}
    <p class="row">
      {#each series as { name }, line (line)}
        <span><span class={['key line', { second: line > 0 }]}></span> {name}</span>
      {/each}
    </p>
  {/if}
  <p class="note">{note}</p>
</section>

<style>
  /* Time runs to the right in every language, and the labels' anchors rely on that. */
  svg {
    direction: ltr;
  }
  text {
    fill: var(--soft);
    font-size: 12px;
  }
  .grid {
    stroke: var(--edge);
  }
  .line {
    color: var(--brand);
  }
  .second {
    color: var(--good);
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  .dense polyline {
    stroke-width: 1.2;
  }
  circle {
    fill: currentColor;
  }
  .second polyline {
    stroke-dasharray: 5 4;
  }
  .second circle {
    fill: var(--surface);
    stroke: currentColor;
    stroke-width: 1.5;
  }
  .key {
    display: inline-block;
    width: 1.6em;
    border-top: 3px solid;
    vertical-align: middle;
  }
  .key.second {
    border-top-style: dashed;
  }
</style>
