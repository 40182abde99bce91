<script lang="ts">
  import { countHints, type GameLog } from '$lib/game/log';
  import type { GameResult } from '$lib/game/scoring';
  import { useTexts } from '$lib/i18n/context';
  import { winTexts } from '$messages/win';

  let { broken, log }: { broken: (keyof GameResult)[]; log: GameLog } = $props();

  const t = useTexts(winTexts);
</script>

{#if broken.length}
  <p>{t(`record_${broken.length > 1 ? 'both' : broken[0]}`)}</p>
{/if}
{#if countHints(log)}<small>{t('noRecordHinted')}</small>{/if}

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
