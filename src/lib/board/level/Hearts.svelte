<script lang="ts">
  import { levelTexts } from '$messages/level';
  import { MAX_HEARTS } from '$lib/game/hearts';
  import { useTexts } from '$lib/i18n/context';

  interface Props {
    count: number;
    /** Shows the heart that was lost last as it breaks. */
    isBreaking?: boolean;
    /** Sets `data-metric="hearts"`, which only one element on a page may have. */
    isMetric?: boolean;
  }

  let { count, isBreaking = false, isMetric = false }: Props = $props();

  const OUTLINE = 'M12 6C8-1-2 4 3 12q3 5 9 9 6-4 9-9c5-8-5-13-9-6z';
  const LEFT_HALF = 'M12 6C8-1-2 4 3 12q3 5 9 9l-2-5 3-3-3-3z';
  const RIGHT_HALF = 'M12 6c4-7 14-2 9 6q-3 5-9 9l-2-5 3-3-3-3z';

  const t = useTexts(levelTexts);
</script>

<span
  role="img"
  aria-label={t('hearts', { count })}
  data-metric={isMetric ? 'hearts' : undefined}
  data-value={count}
>
  {#each { length: MAX_HEARTS }, index (index)}
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path class={{ lost: index >= count }} d={OUTLINE} />
      {#if isBreaking && index === count}
        <path class="half" style:--side={-1} d={LEFT_HALF} />
        <path class="half" style:--side={1} d={RIGHT_HALF} />
      {/if}
    </svg>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.08em;
  }
  svg {
    width: 1em;
    height: 1em;
    overflow: visible;
    fill: #ee3350;
  }
  .lost {
    fill: none;
    stroke: var(--soft);
    stroke-opacity: 0.7;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .half {
    transform-origin: 50% 88%;
    rotate: calc(var(--side) * 14deg);
    animation: break 1s forwards ease-in;
  }
  @keyframes break {
    0%,
    20% {
      rotate: 0deg;
    }
    20%,
    60% {
      scale: 1.35;
      translate: 0;
      opacity: 1;
    }
    40%,
    60% {
      rotate: calc(var(--side) * 16deg);
    }
    to {
      rotate: calc(var(--side) * 45deg);
      translate: calc(var(--side) * 15%) 70%;
      opacity: 0;
    }
  }
</style>
