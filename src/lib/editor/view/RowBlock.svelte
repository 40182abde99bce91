<script lang="ts" module>
  /** Longer than the pause between two keys. */
  const REST_MS = 500;

  const waiting = new Set<() => void>();
  let frame = 0;
  let rest: number | undefined;

  function drawNext(): void {
    const [draw] = waiting;
    waiting.delete(draw);
    draw?.();
    frame = waiting.size && requestAnimationFrame(drawNext);
  }

  /** One a frame, once the typing rests. Gives the way to call it off. */
  function inTurn(draw: () => void): () => void {
    waiting.add(draw);
    cancelAnimationFrame(frame);
    clearTimeout(rest);
    rest = window.setTimeout(drawNext, REST_MS);
    return () => waiting.delete(draw);
  }
</script>

<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Row } from '../rows';

  interface Props {
    rows: Row[];
    /** Whether the list is short enough to be drawn whole at every key. */
    isShort: boolean;
    children: Snippet<[Row]>;
  }

  let { rows, isShort, children }: Props = $props();

  let block: HTMLElement;
  let isInView = $state(true);
  let drawn: Row[] = $state.raw(untrack(() => rows));

  const tabStopIn = (all: Row[]): number => all.findIndex((row) => row.isTabStop);

  // A line typed at the top moves all 500 pairs. Those out of view follow a moment later.
  $effect.pre(() => {
    const [next, present] = [rows, untrack(() => drawn)];
    const cannotWait = next.length !== present.length || tabStopIn(next) !== tabStopIn(present);
    if (isShort || isInView || cannotWait) drawn = next;
    else if (next !== present) return inTurn(() => (drawn = next));
  });

  onMount(() => {
    const observer = new IntersectionObserver((seen) => (isInView = seen.at(-1)!.isIntersecting), {
      rootMargin: '200px',
    });
    observer.observe(block);
    return () => observer.disconnect();
  });
</script>

<div bind:this={block} class={{ away: !isShort && !isInView }}>
  {#each drawn as row, place (place)}{@render children(row)}{/each}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 6px;
    /* Room for outlines, which containment would clip. */
    margin: -6px -6px 0;
    padding: 6px;
    contain: content;
  }
  /* The browser paints four screens ahead, and would sort all their icons at each key. */
  .away :global(button svg) {
    visibility: hidden;
  }
  div:last-child {
    margin-bottom: -6px;
  }
</style>
