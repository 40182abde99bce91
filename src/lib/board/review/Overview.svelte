<!-- @component The verdicts of all moves as a row of icons, with a legend. -->
<script lang="ts">
  import { winTexts } from '$messages/win';
  import { countHints, type GameLog } from '$lib/game/log';
  import { canSetRecords } from '$lib/game/scoring';
  import { countVerdicts, VERDICTS, type JudgedMove } from '$lib/game/verdicts';
  import { useTexts, useTranslator } from '$lib/i18n/context';
  import { useWonGame } from '../context.svelte';
  import VerdictMark from './VerdictMark.svelte';

  let { log, moves }: { log: GameLog; moves: JudgedMove[] } = $props();

  const t = useTexts(winTexts);
  const { loaded } = useWonGame();
  const list = new Intl.ListFormat(useTranslator().language, { type: 'unit' });
</script>

<div
  class="strip row centred"
  role="img"
  aria-label={t('strip', { verdicts: list.format(moves.map(({ verdict }) => t(verdict))) })}
  style:font-size="{Math.max(0.3, Math.min(0.8, 4 / Math.sqrt(moves.length)))}em"
>
  {#each moves as { verdict }, index (index)}<VerdictMark {verdict} isMove />{/each}
</div>
<details class="muted">
  <summary>{t('legend')}</summary>
  <ul class="plain-list">
    {#each VERDICTS.filter((verdict) => countVerdicts(moves, verdict)) as verdict (verdict)}
      <li class="single-row">
        <VerdictMark {verdict} />
        <p><span>{countVerdicts(moves, verdict)} × {t(verdict)}</span> · {t(`${verdict}Means`)}</p>
      </li>
    {/each}
    <li class="single-row">{t('scoreMeans')}</li>
    {#if !canSetRecords(log, loaded.game)}
      <li class="single-row">{t(countHints(log) ? 'noRecordHinted' : 'noRecordUnranked')}</li>
    {/if}
  </ul>
</details>

<style>
  .strip {
    gap: 0.16em;
  }
  details {
    font-size: 0.82em;
    line-height: 1.2;
  }
  summary {
    padding: 0.45em 0;
    cursor: pointer;
  }
  ul {
    display: grid;
    gap: 0.35em;
    margin-bottom: 0.5em;
  }
  span {
    color: var(--ink);
  }
</style>
