<script lang="ts">
  import { untrack } from 'svelte';
  import { createTaggedSpan } from './languageTags';
  import type { Status } from './status';

  let { status, isCalm }: { status: Status; isCalm?: boolean } = $props();

  const { text, detail, isMiss, isQuiet } = $derived(status);

  /**
   * In one change, which a screen reader says once. The nodes are fresh, since text that moved
   * inside the old ones would count as a layout shift.
   */
  function write(line: HTMLElement): void {
    line.replaceChildren(...(isQuiet ? [] : [text, detail]).map(createTaggedSpan));
  }
</script>

<div part="status" class={{ miss: isMiss && !isCalm, long: text.length > 34 }}>
  <p aria-hidden="true">
    {#if isQuiet}<span>{text}</span>{/if}
  </p>
  <p role="status" {@attach write}><span>{untrack(() => text)}</span></p>
</div>

<style>
  div {
    position: relative;
    width: 100%;
    height: 2.1em;
    font-size: 1.15em;
    line-height: 1.05;
    text-align: center;
  }
  p {
    /* A change of words then lays out this line alone. */
    contain: size layout;
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    margin: 0;
  }
  .long :global(span) {
    font-size: 0.85em;
  }
  .miss {
    color: var(--miss);
  }
  /* The detail. */
  p :global(span + span) {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
</style>
