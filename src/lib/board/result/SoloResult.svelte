<script lang="ts">
  import type { Snippet } from 'svelte';
  import { boardTexts } from '$messages/board';
  import { commonTexts } from '$messages/common';
  import { winTexts } from '$messages/win';
  import Button from '../../components/Button.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { eye } from '../../components/icons';
  import { hintCount } from '../../game/log';
  import { resultOf, starsInReach } from '../../game/scoring';
  import type { Table } from '../../game/table';
  import type { Setup } from '../../play/dealing';
  import { parOf } from '../../learning/par';
  import { judge, memoryScore } from '../../learning/verdicts';
  import { useTexts, useTranslator } from '../../text/context';
  import { formatPercent, formatTime } from '../../text/time';
  import Stars from '../Stars.svelte';
  import Duel from './Duel.svelte';
  import Sunrise from './Sunrise.svelte';
  import Tiles from './Tiles.svelte';

  interface Props {
    table: Table;
    setup: Setup;
    isCalm: boolean;
    next: Snippet;
    foundPairs: Snippet;
    praise?: Snippet;
    sharing?: Snippet;
    onclose: () => void;
    onreview: () => void;
  }

  let { table, setup, isCalm, next, foundPairs, praise, sharing, onclose, onreview }: Props =
    $props();

  const t = useTexts(winTexts, boardTexts, commonTexts);
  const translator = useTranslator();
  const id = $props.id();
  const result = $derived(resultOf(table));
  const { rival, isRetry } = $derived(setup.game);
  /** Who has seen the cards had nothing to remember. */
  const isJudged = $derived(!isCalm && !table.deal.look);
</script>

{#snippet figures()}
  <Tiles
    figures={[
      { name: t('time'), value: formatTime(result.time) },
      { name: t('moves'), value: result.moves },
    ]}
  />
  {#if rival}<Duel result={{ ...result, hints: hintCount(table), isRetry }} {rival} {isCalm} />{/if}
{/snippet}

<Dialog
  title={t(isCalm ? 'wellDone' : 'congratulations')}
  describedBy={id}
  isGentle={isCalm}
  {onclose}
>
  {#snippet crest()}
    <div class="crest">
      {#if isCalm}<Sunrise />{:else}<Stars count={starsInReach(table)} isMetric />{/if}
    </div>
  {/snippet}
  <div {id} class="summary">
    {#if isCalm}
      <p>{t('calmWon')}</p>
    {:else}
      <p>{t(isRetry ? 'wonAgainIn' : 'wonIn', { moves: result.moves })}</p>
      {@render figures()}
    {/if}
    {@render praise?.()}
  </div>
  {@render next()}
  <div class="others">
    {#if isJudged}<Button icon={eye} onclick={onreview}>{t('review')}</Button>{/if}
    {@render foundPairs()}
    {@render sharing?.()}
  </div>
  {#if isCalm || isJudged}
    <details>
      <summary>{t('more')}</summary>
      <div class="summary">
        {#if isCalm}
          {@render figures()}
        {:else}
          <Tiles
            figures={[
              {
                name: t('score'),
                value: formatPercent(memoryScore(judge(table)), translator.language),
                metric: 'memory-score',
              },
              { name: t('par'), value: parOf(table), metric: 'par' },
            ]}
          />
        {/if}
      </div>
    </details>
  {/if}
</Dialog>

<style>
  .crest {
    display: flex;
    justify-content: center;
    font-size: min(2.8em, 8dvh);
  }
  .crest :global(svg:nth-child(2)) {
    font-size: 1.35em;
  }
  .summary {
    display: grid;
    justify-items: center;
    gap: 0.45em;
    margin-top: -0.3em;
    text-align: center;
    text-wrap: balance;
  }
  .others {
    --button-padding: 0.4em;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .others > :global(*) {
    flex: auto;
  }
  details {
    margin: -0.3em 0 -0.7em;
  }
  details[open] {
    margin-bottom: 0;
  }
  summary {
    padding: 0.7em;
    color: var(--soft);
    text-align: center;
    cursor: pointer;
  }
  @media (prefers-reduced-motion: no-preference) {
    .crest :global(.earned) {
      animation: pop 0.5s calc(var(--star) * 0.16s) backwards cubic-bezier(0.2, 1.7, 0.45, 1);
    }
  }
  @keyframes pop {
    from {
      scale: 0;
      rotate: -50deg;
    }
  }
</style>
