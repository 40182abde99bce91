<script lang="ts">
  import { tick } from 'svelte';
  import type { Draft } from '../draft.svelte';
  import { inBlocks, withGaps, type Row } from '../rows';
  import { useTexts } from '../../text/context';
  import { editorTexts } from '$messages/editor';
  import Gap from './Gap.svelte';
  import PairRow from './PairRow.svelte';
  import RowBlock from './RowBlock.svelte';

  interface Props {
    draft: Draft;
    clashes: (number | undefined)[];
    onedit: (index: number) => void;
  }

  let { draft, clashes, onedit }: Props = $props();

  /** In a longer list, Tab visits one row and the arrow keys the others. */
  const FEW = 4;
  const QUICK_BLOCKS = 3;

  const t = useTexts(editorTexts);

  let list: HTMLElement;
  let visited = $state(0);
  let isOnKeys = $state(false);
  /** Of the rows that were removed, in pixels, so that each gap is as tall. */
  let heights: number[] = $state([]);

  const { pairs, removals } = $derived(draft);
  const isLong = $derived(pairs.length > FEW);

  let latest: Row[][] = [];
  const blocks = $derived.by(() => {
    const tabStop = Math.min(visited, pairs.length - 1);
    const rows = pairs.map((pair, index) => ({
      pair,
      index,
      clash: clashes[index],
      isTabStop: !isLong || index === tabStop,
    }));
    return (latest = inBlocks(withGaps(rows, removals), latest));
  });

  const pairRows = (): HTMLElement[] => [
    ...list.querySelectorAll<HTMLElement>('[data-draft-pair]'),
  ];

  async function remove(index: number): Promise<void> {
    heights[removals.length] = pairRows()[index].offsetHeight;
    draft.remove(index);
    await tick();
    list.querySelector<HTMLElement>('[data-gap] button')?.focus({ preventScroll: true });
  }

  async function undo(): Promise<void> {
    const { index } = removals.at(-1)!;
    draft.undo();
    await tick();
    pairRows()[index]?.querySelector('button')?.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const all = pairRows();
    const at = all.findIndex((row) => row.contains(target));
    const ends = target.tagName === 'INPUT' ? {} : { Home: 0, End: all.length - 1 };
    const moves: Record<string, number | undefined> = {
      ArrowUp: at - 1,
      ArrowDown: at + 1,
      ...ends,
    };
    const row = at < 0 || event.isComposing ? undefined : all[moves[event.key] ?? -1];
    if (!row) return;
    event.preventDefault();
    const control = [...all[at].querySelectorAll('button, input')].indexOf(target);
    const controls = row.querySelectorAll<HTMLElement>('button, input');
    (controls[control] ?? controls[0]).focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div
  role="list"
  bind:this={list}
  {onkeydown}
  onfocusin={({ target }) => (isOnKeys = (target as Element).matches('button:focus-visible'))}
  onfocusout={() => queueMicrotask(() => (isOnKeys &&= list?.contains(document.activeElement)))}
>
  {#each blocks as rows, number (number)}
    <RowBlock {rows} isShort={blocks.length <= QUICK_BLOCKS}>
      {#snippet children(row)}
        {#if row.gap}
          <Gap
            pair={row.pair}
            height={heights[row.index]}
            onundo={row.gap === 'latest' ? undo : undefined}
          />
        {:else}
          <PairRow
            {row}
            onvisit={() => (visited = row.index)}
            onchange={(pair) => draft.replace(row.index, pair)}
            onedit={() => onedit(row.index)}
            onremove={() => remove(row.index)}
          />
        {/if}
      {/snippet}
    </RowBlock>
  {/each}
</div>
{#if isLong && isOnKeys}<p class="note keys" aria-live="polite">{t('arrowKeys')}</p>{/if}

<style>
  .keys {
    position: fixed;
    z-index: 3;
    inset-block-start: 0.5em;
    inset-inline: 0.5em;
    width: fit-content;
    margin: auto;
    padding: 0.3em 0.9em;
    border-radius: 1em;
    background: var(--ink);
    color: var(--paper);
    pointer-events: none;
  }
</style>
