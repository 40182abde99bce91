<script lang="ts">
  import { formatResult } from './resultText';
  import { getToday, formatDay } from './daily';
  import { local } from '$lib/features/players/stores';
  import { findOtherFirstResult } from './firstResults';
  import type { SavedGame } from '$lib/session/savedGame';
  import { useTexts, useTranslator } from '$lib/i18n/context';
  import { dailyTexts } from '$messages/daily';
  import { winTexts } from '$messages/win';
  import ResultComparison from './ResultComparison.svelte';

  let { game, isCalm }: { game: SavedGame; isCalm: boolean } = $props();

  const t = useTexts(winTexts, dailyTexts);
  const translator = useTranslator();
  const { daily, rival, isRetry, deal } = $derived(game);
</script>

<!-- Above the board: what kind of deal this is. -->
<div>
  {#if daily}
    <p>{t(daily === getToday() ? 'title' : 'earlier')} · {formatDay(daily, translator.language)}</p>
  {:else if rival && !isCalm}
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
    display: grid;
    gap: 0.15em;
    padding: 0.3em 0.6em;
    border: 1px solid transparent;
    border-radius: 14px;
    background: var(--surface);
    font-size: 0.9em;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  div:not(:has(*)) {
    display: none;
  }
</style>
