<!-- @component The parsed list as a table, in which the user picks columns and unticks lines. -->
<script lang="ts">
  import { listTexts } from '$messages/list';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import UserText from '$lib/ui/UserText.svelte';
  import { MAX_COLUMNS } from '../../import/headings';
  import type { ListOptions } from '../../import/options';
  import { toggleRow, type ParsedRow } from '../../import/structure';
  import { abbreviate, useEditor } from '../editorView.svelte';

  let { onchange }: { onchange: (changes: ListOptions) => void } = $props();

  const FIRST_ROWS = 6;
  const MORE_ROWS = 100;

  const t = useTexts(listTexts);
  const editor = useEditor();
  const id = $props.id();

  let rowCount = $state(FIRST_ROWS);

  const { list } = $derived(editor);
  const { options } = $derived(editor.draft.listInput);
  const columns = $derived([...Array(Math.min(list.width, MAX_COLUMNS)).keys()]);
  const isOnePair = $derived((options.layout ?? 'onePair') === 'onePair');
  const rows = $derived.by(() => {
    const usedLines = new Set(list.entries.map(({ line }) => line));
    return list.rows.filter(({ line, leftOut }) => leftOut || usedLines.has(line));
  });
  // The table shows the first rows, and any later row that is left out or differs from the one above.
  const shownRows = $derived.by(() => {
    const toggled = new Map(options.toggled);
    const isUnusual = (row: ParsedRow, above: ParsedRow): unknown =>
      row.leftOut ||
      toggled.has(row.text) ||
      row.cells.length !== above.cells.length ||
      above.leftOut;
    return rows
      .filter((row, index) => index < rowCount || isUnusual(row, rows[index - 1]))
      .slice(0, rowCount + MORE_ROWS);
  });

  /** Picking the column that the other side uses swaps the two sides. */
  function pickColumn(side: number, column: number): void {
    const other = column === list.columns[1 - side] ? list.columns[side] : list.columns[1 - side];
    onchange({ columns: side ? [other, column] : [column, other] });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (keyboard users must be able to scroll it) -->
<div class="scroller" role="group" aria-label={t('guesses')} tabindex="0">
  <table>
    {#if columns.length > 1 && options.layout !== 'words'}
      <thead>
        <tr>
          <td></td>
          {#each columns as column (column)}
            <th scope="col">
              {#each list.columns as chosenColumn, side (side)}
                <label class="side">
                  <input
                    type="radio"
                    name="{id}-{side}"
                    checked={column === chosenColumn}
                    onchange={() => pickColumn(side, column)}
                  />
                  {t('side', { side: side + 1 })}
                  <span class="visually-hidden">{t('column', { column: column + 1 })}</span>
                </label>
              {/each}
            </th>
          {/each}
        </tr>
      </thead>
    {/if}
    <tbody>
      {#each shownRows as row (row.line)}
        {const { line, cells, leftOut } = $derived(row)}
        {const text = $derived(abbreviate(cells.filter(Boolean).join(', ')))}
        <tr class={{ leftOut }}>
          <th scope="row">
            <label>
              <input
                type="checkbox"
                aria-label={t('useRow', { line, text })}
                checked={!leftOut}
                disabled={leftOut === 'longSide' || leftOut === 'openQuote'}
                onchange={() => onchange(toggleRow(options, row))}
              />
            </label>
          </th>
          {#each cells.length > 1 ? columns : [0] as column (column)}
            <td
              colspan={cells.length > 1 ? 1 : columns.length}
              class={{ used: !leftOut && (!isOnePair || list.columns.includes(column)) }}
            >
              <UserText text={abbreviate(cells[column] ?? '')} />
              {#if leftOut && !column}
                <small>
                  {t(leftOut === 'title' || leftOut === 'heading' ? leftOut : 'unused')}
                </small>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if shownRows.length < rows.length}
  <Button onclick={() => (rowCount += MORE_ROWS)}>
    {t('moreRows', { count: rows.length - shownRows.length })}
  </Button>
{/if}

<style>
  .scroller {
    position: relative;
    overflow-x: auto;
    border: 2px solid var(--edge);
    border-radius: var(--radius);
  }
  .scroller :is(th, td) {
    padding: 0.2em 0.4em;
    vertical-align: middle;
  }
  .scroller tr > :first-child {
    width: 2.4em;
    padding: 0;
  }
  label {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 2.4em;
    min-height: 2.7em;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.4em;
    height: 1.4em;
    margin: 0;
    accent-color: var(--brand);
  }
  .side {
    justify-content: start;
    gap: 0.3em;
    white-space: nowrap;
  }
  .side:has(:checked) {
    color: var(--ink);
  }
  td {
    color: var(--soft);
    overflow-wrap: anywhere;
  }
  .used {
    background: color-mix(in srgb, var(--back) 12%, transparent);
    color: var(--ink);
  }
  .leftOut :global(bdi) {
    text-decoration: line-through;
  }
  small {
    display: block;
    color: var(--miss);
  }
</style>
