<script lang="ts">
  import { local } from '$lib/site/shell/stores';
  import { hintCount, type GameLog } from '$lib/game/log';
  import type { Result } from '$lib/game/scoring';
  import { streakOn } from '$lib/play/days';
  import { dailyFormat } from '$lib/storage/daily';
  import { useTexts } from '$lib/text/context';
  import { dailyTexts } from '$messages/daily';
  import { winTexts } from '$messages/win';

  interface Props {
    broken: (keyof Result)[];
    daily: string | undefined;
    log: GameLog;
    isCalm: boolean;
  }

  let { broken, daily, log, isCalm }: Props = $props();

  const t = useTexts(winTexts, dailyTexts);
</script>

{#if daily}
  <p>{t('streak', { count: streakOn(daily, local.read(dailyFormat) ?? { days: {} }) })}</p>
{:else if broken.length && !isCalm}
  <p>{t(`record_${broken.length > 1 ? 'both' : broken[0]}`)}</p>
{/if}
{#if hintCount(log) && !isCalm}<small>{t('noRecordHinted')}</small>{/if}

<style>
  p {
    padding: 0.25em 0.8em;
    border-radius: 1em;
    background: color-mix(in srgb, var(--match) 14%, var(--surface));
    color: var(--good);
    font-size: 0.9em;
  }
  small {
    color: var(--soft);
  }
</style>
