<script lang="ts">
  import { local } from '$lib/site/shell/stores';
  import type { Result } from '$lib/game/scoring';
  import { streakOn } from '$lib/play/daily';
  import { dailyFormat } from '$lib/storage/daily';
  import { useTexts } from '$lib/text/context';
  import { dailyTexts } from '$messages/daily';
  import { winTexts } from '$messages/win';

  let { broken, daily }: { broken: (keyof Result)[]; daily: string | undefined } = $props();

  const t = useTexts(winTexts, dailyTexts);
</script>

{#if daily}
  <p>{t('streak', { count: streakOn(daily, local.read(dailyFormat) ?? { days: {} }) })}</p>
{:else if broken.length}
  <p>{t(`record_${broken.length > 1 ? 'both' : broken[0]}`)}</p>
{/if}

<style>
  p {
    padding: 0.25em 0.8em;
    border-radius: 1em;
    background: color-mix(in srgb, var(--match) 14%, var(--surface));
    color: var(--good);
    font-size: 0.9em;
  }
</style>
