<!-- @component The note above the board of a daily puzzle or of a deal that a friend has sent. -->
<script lang="ts">
  import { formatResult } from './resultText';
  import { getToday, formatDay } from './daily';
  import { useGame } from '$lib/board/context.svelte';
  import { local } from '$lib/features/players/stores';
  import { findOtherFirstResult } from './firstResults';
  import type { SavedGame } from '$lib/session/savedGame';
  import { useTexts, useTranslator } from '$lib/i18n/context';
  import { dailyTexts } from '$messages/daily';
  import { winTexts } from '$messages/win';
  import ResultComparison from './ResultComparison.svelte';

  let { game: savedGame }: { game: SavedGame } = $props();

  const t = useTexts(winTexts, dailyTexts);
  const translator = useTranslator();
  const game = useGame();
  const { daily, rival, isRetry, deal } = $derived(savedGame);
</script>

<div class="panel stack wrap-anywhere">
  {#if daily}
    <p>{t(daily === getToday() ? 'title' : 'earlier')} · {formatDay(daily, translator.language)}</p>
  {:else if rival && !game.isCalm}
    {const own = $derived(isRetry && findOtherFirstResult(rival, local, deal))}
    {#if own}
      <ResultComparison {rival} {own} isEarlier />
    {:else}
      {#if rival.name}<p>{t('challenges', { name: rival.name })}</p>{/if}
      <p>{t('toBeat', { result: formatResult(rival, t) })}</p>
    {/if}
  {/if}
  {#if isRetry}<small>{t('knownBoard')}</small>{/if}
</div>

<style>
  div {
    gap: 0.15em;
    padding: 0.3em 0.6em;
    border-radius: var(--radius);
    font-size: 0.9em;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }
  div:not(:has(*)) {
    display: none;
  }
</style>
