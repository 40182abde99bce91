<!-- @component The part of the result dialog that "More" expands. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { boardTexts } from '$messages/board';
  import { winTexts } from '$messages/win';
  import ShowMore from '$lib/ui/ShowMore.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { eye } from '$lib/ui/icons';
  import { getResult, getPar } from '$lib/game/scoring';
  import { isSolo } from '$lib/game/state';
  import { judgeMoves, getMemoryScore } from '$lib/game/verdicts';
  import { useTexts, useTranslator } from '$lib/i18n/context';
  import { formatPercent, formatTime } from '$lib/i18n/format';
  import { useWonGame } from '../context.svelte';

  let { onreview, children }: { onreview: () => void; children: Snippet } = $props();

  const t = useTexts(winTexts, boardTexts);
  const translator = useTranslator();
  const { state, isCalm } = useWonGame();
  const result = getResult(state);
  // There is no memory score when the cards were shown first.
  const hasScore = isSolo(state) && !isCalm && !state.deal.look;
</script>

{#snippet detail(name: string, value: string | number, metric?: string)}
  <div>
    <dt class="muted">{name}</dt>
    <dd data-metric={metric}>{value}</dd>
  </div>
{/snippet}

<ShowMore>
  <dl>
    {@render detail(t('time'), formatTime(result.time))}
    {@render detail(t('moves'), result.moves)}
    {#if hasScore}
      {const score = $derived(
        formatPercent(getMemoryScore(judgeMoves(state)), translator.language),
      )}
      {@render detail(t('score'), score, 'memory-score')}
      {@render detail(t('par'), getPar(state), 'par')}
    {/if}
  </dl>
  <div class="buttons fill">
    {#if hasScore}<Button icon={eye} onclick={onreview}>{t('review')}</Button>{/if}
    {@render children()}
  </div>
</ShowMore>

<style>
  dl,
  .buttons {
    --button-padding: 0.4em;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    text-align: center;
  }
  dl div {
    flex: 1 1 max(40%, 6em);
    padding: 0.25em 0.2em;
    border-radius: 16px;
    background: var(--paper);
  }
  dt {
    font-size: 0.82em;
  }
  dd {
    font-size: 1.45em;
    line-height: 1.15;
  }
</style>
