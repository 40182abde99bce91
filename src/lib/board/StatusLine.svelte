<script lang="ts">
  import { untrack } from 'svelte';
  import { useGame } from './context.svelte';
  import { createTaggedSpan } from './languageTags';
  import type { Status } from './status';

  let { status }: { status: Status } = $props();

  const game = useGame();
  const { text, detail, isMiss, isQuiet } = $derived(status);
  /** In letters. A Chinese or Japanese character is as wide as two. */
  const width = $derived(text.replace(/[\u3000-\u9fff]/g, '..').length);

  /**
   * Replaces the text in one DOM change, so that a screen reader reads it once. The nodes are new,
   * because text that moves inside the old ones would count as a layout shift.
   */
  function write(line: HTMLElement): void {
    const spans = (isQuiet && !detail ? [] : [isQuiet ? '' : text, detail]).map(createTaggedSpan);
    // Only screen readers get the detail.
    spans[1]?.classList.add('visually-hidden');
    line.replaceChildren(...spans);
  }
</script>

<div part="status" class={{ miss: isMiss && !game.isCalm, long: width > 34, longer: width > 62 }}>
  <p class="overlay" aria-hidden="true">
    {#if isQuiet}<span>{text}</span>{/if}
  </p>
  <p class="overlay" role="status" {@attach write}><span>{untrack(() => text)}</span></p>
</div>

<style>
  div {
    position: relative;
    width: 100%;
    /* The height is fixed, so that no card moves. Large text on a phone gets up to five lines. */
    height: clamp(2.1em, 8em - 35vw, 4.5em);
    font-size: 1.15em;
    line-height: 1.05;
    text-align: center;
  }
  p {
    /* With containment, a new text does not lay out the rest of the page. */
    contain: size layout;
    display: grid;
    place-items: center;
  }
  .long :global(span) {
    font-size: 0.85em;
  }
  /* On a phone, three lines of this size fit. */
  .longer :global(span) {
    font-size: clamp(0.66em, 3.4vw, 0.85em);
  }
  .miss {
    color: var(--miss);
  }
</style>
