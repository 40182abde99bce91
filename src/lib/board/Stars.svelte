<script lang="ts">
  import { gameTexts } from '$messages/game';
  import { useTexts } from '$lib/i18n/context';

  interface Props {
    count: number;
    /** Sets `data-metric="stars"`, which only one element on a page may have. */
    isMetric?: boolean;
  }

  let { count, isMetric = false }: Props = $props();

  const t = useTexts(gameTexts);
</script>

<span
  role="img"
  aria-label={t('starCount', { count })}
  data-metric={isMetric ? 'stars' : undefined}
  data-value={count}
>
  {#each [1, 2, 3] as star (star)}
    <svg viewBox="0 0 24 24" class={{ earned: star <= count }} style:--star={star}>
      <path d="m12 2.5 3 6 6.5 1-4.7 4.7 1.1 6.6-5.9-3.1-5.9 3.1 1.1-6.6L2.5 9.5l6.5-1z" />
    </svg>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    align-items: end;
    justify-content: center;
  }
  svg {
    width: 1em;
    height: 1em;
    fill: none;
    stroke: var(--soft);
    stroke-opacity: 0.55;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .earned {
    fill: var(--accent);
    stroke: #e89b00;
    stroke-opacity: 1;
  }
</style>
