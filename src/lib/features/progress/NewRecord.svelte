<!-- @component Says which records the won game broke, or that a hint ruled out a record. -->
<script lang="ts">
  import { useWonGame } from '$lib/board/context.svelte';
  import { countHints } from '$lib/game/log';
  import type { GameResult } from '$lib/game/scoring';
  import { useTexts } from '$lib/i18n/context';
  import { winTexts } from '$messages/win';

  let { broken }: { broken: (keyof GameResult)[] } = $props();

  const t = useTexts(winTexts);
  const { state } = useWonGame();
</script>

{#if broken.length}
  <p>{t(`record_${broken.length > 1 ? 'both' : broken[0]}`)}</p>
{/if}
{#if countHints(state)}<small class="muted">{t('noRecordHinted')}</small>{/if}

<style>
  p {
    padding: 0.25em 0.8em;
    border-radius: 1em;
    background: color-mix(in srgb, var(--match) 14%, var(--surface));
    color: var(--good);
    font-size: 0.9em;
  }
</style>
