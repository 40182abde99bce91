<script lang="ts">
  import { formatPercent, formatTime } from '$lib/i18n/format';
  import { progressTexts } from '$messages/progress';
  import type { PastGame } from './history';
  import { useTexts } from '$lib/i18n/context';
  import { translator } from '$lib/i18n/siteTranslator.svelte';

  let { caption, rows, isRanked }: { caption: string; rows: PastGame[]; isRanked?: boolean } =
    $props();

  const t = useTexts(progressTexts);
  const dateFormat = $derived(
    new Intl.DateTimeFormat(translator.language, { dateStyle: 'medium', numberingSystem: 'latn' }),
  );

  function getRemark(game: PastGame): 'withLook' | 'withHint' | 'sharedDeal' | undefined {
    if (game.score === undefined) return 'withLook';
    if (game.hints) return 'withHint';
    return game.ranked ? undefined : 'sharedDeal';
  }
</script>

<table>
  <caption class="visually-hidden">{caption}</caption>
  <thead>
    <tr>
      {#if isRanked}<th scope="col">{t('rank')}</th>{/if}
      {#each ['date', 'moves', 'par', 'time', 'score'] as const as column (column)}
        <th scope="col">{t(column)}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as game, index (index)}
      {const remark = $derived(getRemark(game))}
      <tr>
        {#if isRanked}<th scope="row">{index + 1}</th>{/if}
        <td>
          {dateFormat.format(game.at)}
          {#if remark}<small class="muted">{t(remark)}</small>{/if}
        </td>
        <td>{game.moves}</td>
        <td>{game.par ?? '–'}</td>
        <td>{formatTime(game.time)}</td>
        <td>{game.score === undefined ? '–' : formatPercent(game.score, translator.language)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  small {
    display: block;
  }
  @media (max-width: 26rem) {
    tr > * {
      padding-inline: 0.2em !important;
      font-size: 0.8em;
    }
  }
</style>
