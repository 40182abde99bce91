<!-- @component Pupils against pairs. The names and the headings stay in view while it scrolls. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { useTexts } from '$lib/i18n/context';
  import UserText from '$lib/ui/UserText.svelte';
  import { classTexts } from '$messages/class';
  import { countRight, getAverage, type PupilRow } from './classRows';
  import { formatPair, type TaskPair } from './task';

  interface Props {
    title: string;
    pairs: TaskPair[];
    rows: PupilRow[];
    onedit: (rowId: string) => void;
  }

  let { title, pairs, rows, onedit }: Props = $props();

  /** With more pairs than this, the headings are turned on their side to make the columns narrow. */
  const MAX_WIDE_COLUMNS = 10;

  const t = useTexts(classTexts);
  const isPhone = new MediaQuery('(max-width: 30rem)');

  const formatScore = (score: number | undefined): string =>
    score === undefined ? '–' : t('percent', { score });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="scroller" role="group" aria-label={title} tabindex="0">
  <table class={{ narrow: isPhone.current || pairs.length > MAX_WIDE_COLUMNS }}>
    <thead>
      <tr>
        <th scope="col" class="name">{t('name')}</th>
        {#each ['firstScore', 'bestScore', 'tries'] as const as key (key)}
          <th scope="col"><span>{t(key)}</span></th>
        {/each}
        {#each pairs as pair, index (index)}
          <th scope="col" title={formatPair(pair)}>
            <span><UserText text={formatPair(pair)} /></span>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { id, name, hasSameName, firstScore, bestScore, tries, wrong } (id)}
        <tr data-pupil={name} data-score={bestScore}>
          <th scope="row" class="name">
            <button class="plain-button" title={t('editPupil')} onclick={() => onedit(id)}>
              <UserText text={name} />
            </button>
            {#if hasSameName}<small>{t('sameName')}</small>{/if}
          </th>
          <td>{formatScore(firstScore)}</td>
          <td>{formatScore(bestScore)}</td>
          <td>{tries}</td>
          {#each pairs as [pair], index (index)}
            {const mark = $derived(wrong.includes(pair) ? 'wrong' : 'right')}
            <td class={mark}>
              <span role="img" aria-label={t(mark)}>{mark === 'right' ? '✓' : '✕'}</span>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" class="name">{t('wholeClass')}</th>
        <td>{formatScore(getAverage(rows, 'firstScore'))}</td>
        <td>{formatScore(getAverage(rows, 'bestScore'))}</td>
        <td></td>
        {#each pairs as pair, index (index)}
          <td class="count">
            <span>{t('soMany', { count: countRight(rows, pair), total: rows.length })}</span>
          </td>
        {/each}
      </tr>
    </tfoot>
  </table>
</div>
<p class="note">{t('marksMean')}</p>

<style>
  .scroller {
    max-height: max(80dvh, 20em);
    overflow: auto;
    scroll-padding-top: 9em;
    /* Without this, the sticky headings would be drawn over the navigation bar. */
    isolation: isolate;
  }
  .scroller table {
    border-collapse: separate;
    border-spacing: 0;
  }
  .scroller :is(th, td) {
    padding: 0.3em 0.25em;
    border: 1.5px solid var(--surface);
    text-align: center;
    vertical-align: middle;
  }
  td {
    white-space: nowrap;
  }
  .scroller thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--surface);
    font-size: 0.85em;
    vertical-align: bottom;
  }
  .scroller .name {
    position: sticky;
    inset-inline-start: 0;
    min-width: 6em;
    background: var(--surface);
    text-align: start;
  }
  .scroller thead .name {
    z-index: 2;
  }
  button {
    min-width: 24px;
    max-width: min(14em, 32vw);
    min-height: 24px;
    text-align: start;
    text-decoration: underline dotted;
  }
  small {
    display: inline-block;
    padding: 0 0.4em;
    border-radius: 8px;
    background: var(--accent);
    color: var(--dark-ink);
  }
  .right,
  .wrong {
    min-width: 1.7em;
    border-radius: 8px;
    print-color-adjust: exact;
  }
  .right {
    background: color-mix(in srgb, var(--match) 15%, var(--surface));
    color: var(--good);
  }
  .wrong {
    background: color-mix(in srgb, var(--miss) 20%, var(--surface));
    color: var(--miss);
    font-weight: 700;
  }
  .count {
    color: var(--soft);
    font-size: 0.85em;
  }
  .narrow :is(thead, .count) span {
    display: inline-block;
    max-height: 9em;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
    white-space: nowrap;
    writing-mode: vertical-rl;
    text-orientation: sideways;
  }
  @media print {
    .scroller {
      max-height: none;
      overflow: visible;
      font-size: 9pt;
    }
    .scroller :is(th, td) {
      position: static !important;
      min-width: 0;
      padding: 0.15em 0.1em;
      overflow-wrap: anywhere;
    }
    .scroller .narrow thead span {
      max-height: 20em;
    }
    tfoot {
      display: table-row-group;
    }
    button {
      min-height: 0;
      text-decoration: none;
    }
  }
</style>
