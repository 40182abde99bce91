<script lang="ts">
  import { tick } from 'svelte';
  import { commonTexts } from '$messages/common';
  import { editorTexts } from '$messages/editor';
  import { folded } from '../../decks/own';
  import { useTexts } from '../../text/context';
  import type { Send } from '../machine';
  import type { Row } from '../rows';
  import { wordsOf } from '../sides';
  import type { Place } from '../work';
  import PairRow from './PairRow.svelte';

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

  const query = $derived(rows.length > MANY ? folded(typed) : '');
  const indexes = $derived(new Map(rows.map(({ id }, index) => [id, index])));
  // The row at hand stays, even once its words no longer match.
  const found = $derived(query ? rows.filter((row) => row.id === visited || matches(row)) : rows);
  const tabStop = $derived(found.some(({ id }) => id === visited) ? visited : found[0]?.id);

  const matches = ({ pair }: Row): boolean =>
    pair.some((side) => folded(wordsOf(side)).includes(query));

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
    const row = target.closest('[data-draft-pair]')!;
    const moves: Record<string, Element | null> = {
      ArrowUp: row.previousElementSibling,
      ArrowDown: row.nextElementSibling,
      Home: list.firstElementChild,
      End: list.lastElementChild,
    };
    if (!moves[key]) return;
    event.preventDefault();
    const column = [...row.querySelectorAll('button')].indexOf(target);
    moves[key].querySelectorAll('button')[column].focus();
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
<div
  role="list"
  aria-describedby={hint}
  class={{ long: rows.length > MANY }}
  bind:this={list}
  {onkeydown}
>
  {#each found as { id, pair } (id)}
    {const index = $derived(indexes.get(id)!)}
    <PairRow
      {id}
      {pair}
      number={index + 1}
      clash={clashes[index]}
      isNew={index >= firstNew}
      isTabStop={rows.length <= FEW || id === tabStop}
      openSide={opened?.id === id ? opened.at : undefined}
      {send}
      onvisit={() => (visited = id)}
      onremove={() => remove(id)}
    />
  {/each}
</div>
<p id={hint} class="keys">{rows.length > FEW ? t('arrowKeys') : ''}</p>

<style>
  /* The browser leaves the rows that are out of view undrawn. */
  .long > :global(*) {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 3.4em;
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
