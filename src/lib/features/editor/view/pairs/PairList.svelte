<!-- @component The rows of the deck, with search and arrow-key navigation. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { getSideText, normalizeText } from '$lib/decks/ownDeck';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { groupIntoBlocks, type DraftRow, type RenderedRow } from '../../rows';
  import { useEditor } from '../editorView.svelte';
  import PairRow from './PairRow.svelte';

  interface Props {
    /** For each row, the index of another row that has the same side. */
    clashes: (number | undefined)[];
    /** Called before the last visible row is removed, so that the parent can take the focus. */
    onempty: () => void;
  }

  let { clashes, onempty }: Props = $props();

  /** In a list with more rows than this, Tab stops at one row and the arrow keys reach the rest. */
  const MAX_TAB_STOPS = 4;
  const MAX_ROWS_WITHOUT_SEARCH = 20;

  const editor = useEditor();
  const { t } = editor;
  const hintId = $props.id();

  let listElement: HTMLElement;
  let searchText = $state('');
  let focusedId: number | undefined = $state();

  const rows = $derived(editor.allRows);
  const { editTarget } = $derived(editor.snapshot.context);
  const hasSearch = $derived(rows.length > MAX_ROWS_WITHOUT_SEARCH);
  const query = $derived(hasSearch ? normalizeText(searchText) : '');
  const indexById = $derived(new Map(rows.map(({ id }, index) => [id, index])));
  // The focused row stays visible even after an edit has made it stop matching the search.
  const visibleRows = $derived(
    query ? rows.filter((row) => row.id === focusedId || matchesQuery(row)) : rows,
  );
  const tabStopId = $derived(
    visibleRows.some(({ id }) => id === focusedId) ? focusedId : visibleRows[0]?.id,
  );
  // Rows previewed from the text box look different only if the deck also has added rows.
  const firstPreviewIndex = $derived(editor.rows.length || rows.length);

  // The rows are rendered in blocks, so that typing in a long list repaints only one block.
  let previousBlocks = new Map<number, RenderedRow[]>();
  const blocks = $derived.by(() => {
    const rendered = visibleRows.map(({ id, pair }) => {
      const index = indexById.get(id)!;
      return {
        id,
        pair,
        number: index + 1,
        clashIndex: clashes[index],
        isPreview: index >= firstPreviewIndex,
        isTabStop: rows.length <= MAX_TAB_STOPS || id === tabStopId,
        openSideIndex: editTarget?.id === id ? editTarget.sideIndex : undefined,
      };
    });
    return (previousBlocks = groupIntoBlocks(rendered, previousBlocks));
  });

  const matchesQuery = ({ pair }: DraftRow): boolean =>
    pair.some((side) => normalizeText(getSideText(side)).includes(query));

  async function remove(id: number): Promise<void> {
    const index = visibleRows.findIndex((row) => row.id === id);
    const next = visibleRows[index + 1] ?? visibleRows[index - 1];
    if (!next) onempty();
    editor.send({ type: 'REMOVE', id });
    await tick();
    const selector = `[data-draft-pair="${next?.id}"] button`;
    listElement?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    const { target, key } = event;
    if (!(target instanceof HTMLButtonElement)) return;
    const rowElements = [...listElement.querySelectorAll('[data-draft-pair]')];
    const index = rowElements.findIndex((row) => row.contains(target));
    const indexByKey: Record<string, number> = {
      ArrowUp: index - 1,
      ArrowDown: index + 1,
      Home: 0,
      End: rowElements.length - 1,
    };
    const next = rowElements[indexByKey[key]];
    if (!next) return;
    event.preventDefault();
    const column = [...rowElements[index].querySelectorAll('button')].indexOf(target);
    next.querySelectorAll('button')[column].focus();
  }
</script>

{#if hasSearch}
  <input
    type="search"
    dir="auto"
    aria-label={t('search')}
    placeholder={t('search')}
    bind:value={searchText}
    oninput={() => (focusedId = undefined)}
  />
  <LiveRegion text={query && t('pairCount', { count: visibleRows.length })} class="note" />
{/if}
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div role="list" aria-describedby={hintId} bind:this={listElement} {onkeydown}>
  {#each blocks as [key, block] (key)}
    <div class="block">
      {#each block as row (row.id)}
        <PairRow {row} onfocusin={() => (focusedId = row.id)} onremove={() => remove(row.id)} />
      {/each}
    </div>
  {/each}
</div>
<p id={hintId} class="key-hint">{rows.length > MAX_TAB_STOPS ? t('arrowKeys') : ''}</p>

<style>
  .block {
    contain: content;
  }
  .key-hint {
    position: fixed;
    z-index: 3;
    inset-block-start: 0.5em;
    inset-inline: 0.5em;
    display: none;
    width: fit-content;
    margin: auto;
    padding: 0.3em 0.9em;
    border-radius: 1em;
    background: var(--ink);
    color: var(--paper);
    pointer-events: none;
  }
  div:has(:global(button:focus-visible)) + .key-hint:not(:empty) {
    display: block;
  }
</style>
