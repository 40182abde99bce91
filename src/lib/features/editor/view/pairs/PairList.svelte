<script lang="ts">
  import { tick } from 'svelte';
  import { commonTexts } from '$messages/common';
  import { editorTexts } from '$messages/editor';
  import { normalizeText, getSideText } from '$lib/decks/ownDeck';
  import { useTexts } from '$lib/i18n/context';
  import type { Send } from '../../machine';
  import type { Row } from '../../rows';
  import type { Place } from '../../edits';
  import PairRow from './PairRow.svelte';
  import { inBlocks, type ShownRow } from '../shownRows';

  interface Props {
    rows: Row[];
    /** The index from which rows are marked as not yet added. */
    firstNew: number;
    clashes: (number | undefined)[];
    opened: Place | undefined;
    send: Send;
    /** Gets the focus where no row is left to take it. */
    onempty: () => void;
  }

  let { rows, firstNew, clashes, opened, send, onempty }: Props = $props();

  /** In a longer list, Tab visits one row and the arrow keys the others. */
  const FEW = 4;
  /** A longer list has a search field. */
  const MANY = 20;

  const t = useTexts(editorTexts, commonTexts);
  const hint = $props.id();

  let list: HTMLElement;
  let typed = $state('');
  let visited: number | undefined = $state();

  const query = $derived(rows.length > MANY ? normalizeText(typed) : '');
  const indexes = $derived(new Map(rows.map(({ id }, index) => [id, index])));
  // The row at hand stays, even once its words no longer match.
  const found = $derived(query ? rows.filter((row) => row.id === visited || matches(row)) : rows);
  const tabStop = $derived(found.some(({ id }) => id === visited) ? visited : found[0]?.id);

  let latest = new Map<number, ShownRow[]>();
  const blocks = $derived.by(() => {
    const shown = found.map(({ id, pair }) => {
      const index = indexes.get(id)!;
      return {
        id,
        pair,
        number: index + 1,
        clash: clashes[index],
        isNew: index >= firstNew,
        isTabStop: rows.length <= FEW || id === tabStop,
        openSide: opened?.id === id ? opened.at : undefined,
      };
    });
    return (latest = inBlocks(shown, latest));
  });

  const matches = ({ pair }: Row): boolean =>
    pair.some((side) => normalizeText(getSideText(side)).includes(query));

  async function remove(id: number): Promise<void> {
    const at = found.findIndex((row) => row.id === id);
    const next = found[at + 1] ?? found[at - 1];
    if (!next) onempty();
    send({ type: 'REMOVE', id });
    await tick();
    const button = list?.querySelector<HTMLElement>(`[data-draft-pair="${next?.id}"] button`);
    button?.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    const { target, key } = event;
    if (!(target instanceof HTMLButtonElement)) return;
    const all = [...list.querySelectorAll('[data-draft-pair]')];
    const at = all.findIndex((row) => row.contains(target));
    const moves: Record<string, number> = {
      ArrowUp: at - 1,
      ArrowDown: at + 1,
      Home: 0,
      End: all.length - 1,
    };
    const next = all[moves[key]];
    if (!next) return;
    event.preventDefault();
    const column = [...all[at].querySelectorAll('button')].indexOf(target);
    next.querySelectorAll('button')[column].focus();
  }
</script>

{#if rows.length > MANY}
  <input
    type="search"
    dir="auto"
    aria-label={t('search')}
    placeholder={t('search')}
    bind:value={typed}
    oninput={() => (visited = undefined)}
  />
  <p class={query ? 'note' : 'unseen'} aria-live="polite">
    {query && t('pairCount', { count: found.length })}
  </p>
{/if}
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div role="list" aria-describedby={hint} bind:this={list} {onkeydown}>
  {#each blocks as [key, block] (key)}
    <div class="block">
      {#each block as row (row.id)}
        <PairRow {row} {send} onvisit={() => (visited = row.id)} onremove={() => remove(row.id)} />
      {/each}
    </div>
  {/each}
</div>
<p id={hint} class="keys">{rows.length > FEW ? t('arrowKeys') : ''}</p>

<style>
  .block {
    contain: content;
  }
  .keys {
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
  div:has(:global(button:focus-visible)) + .keys:not(:empty) {
    display: block;
  }
</style>
