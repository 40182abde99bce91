<script lang="ts">
  import type { Snippet } from 'svelte';
  import { boardTexts } from '$messages/board';
  import { winTexts } from '$messages/win';
  import BehindMore from '$lib/ui/ShowMore.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { eye } from '$lib/ui/icons';
  import { resultOf } from '$lib/game/scoring';
  import { isSolo, type GameState } from '$lib/game/state';
  import { parOf } from '$lib/game/par';
  import { judge, memoryScore } from '$lib/game/verdicts';
  import { useTexts, useTranslator } from '$lib/i18n/context';
  import { formatPercent, formatTime } from '$lib/i18n/format';

  interface Props {
    table: GameState;
    isCalm: boolean;
    onreview: () => void;
    children: Snippet;
  }

  let { table, isCalm, onreview, children }: Props = $props();

  const t = useTexts(winTexts, boardTexts);
  const translator = useTranslator();
  const result = $derived(resultOf(table));
  /** Who has seen the cards had nothing to remember. */
  const isJudged = $derived(isSolo(table) && !isCalm && !table.deal.look);
</script>

{#snippet figure(name: string, value: string | number, metric?: string)}
  <div>
    <dt>{name}</dt>
    <dd data-metric={metric}>{value}</dd>
  </div>
{/snippet}

<BehindMore>
  <dl>
    {@render figure(t('time'), formatTime(result.time))}
    {@render figure(t('moves'), result.moves)}
    {#if isJudged}
      {const score = $derived(formatPercent(memoryScore(judge(table)), translator.language))}
      {@render figure(t('score'), score, 'memory-score')}
      {@render figure(t('par'), parOf(table), 'par')}
    {/if}
  </dl>
  <div class="others">
    {#if isJudged}<Button icon={eye} onclick={onreview}>{t('review')}</Button>{/if}
    {@render children()}
  </div>
</BehindMore>

<style>
  dl,
  .others {
    --button-padding: 0.4em;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin: 0;
    text-align: center;
  }
  dl div {
    flex: 1 1 max(40%, 6em);
    padding: 0.25em 0.2em;
    border-radius: 16px;
    background: var(--paper);
  }
  dt {
    color: var(--soft);
    font-size: 0.82em;
  }
  dd {
    margin: 0;
    font-size: 1.45em;
    line-height: 1.15;
  }
  .others > :global(*) {
    flex: auto;
  }
</style>
