<!-- @component Runs switch scanning on the whole page while it is mounted. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { scanTexts } from '$messages/scan';
  import { useTexts } from '$lib/i18n/context';
  import { type ScanCursor, createScanner, type ScanMode, type ScanView } from './scanner';
  import { highlight, readScene, listenToSwitches } from './page';

  interface Props {
    mode: ScanMode;
    /** How long the highlight stays on a target with one switch, in ms. */
    pace: number;
    /** The URLs of the pages that support scanning. Links to other pages are skipped. */
    pages?: string[];
  }

  let { mode, pace, pages = [] }: Props = $props();

  const t = useTexts(scanTexts);
  let removeHighlight: (() => void) | undefined;

  function getName({ kind, target }: ScanCursor<HTMLElement>): string {
    if (kind === 'back') return t('back');
    if (target.matches('[role="row"]')) {
      return t('row', { row: [...target.parentElement!.children].indexOf(target) + 1 });
    }
    return target.ariaLabel ?? target.querySelector('legend, h2')?.textContent ?? t('buttons');
  }

  const view: ScanView<HTMLElement> = {
    read: () => readScene(pages),
    activate: (target) => target.click(),
    highlight(cursor) {
      removeHighlight?.();
      removeHighlight = cursor && highlight(cursor, getName(cursor));
    },
  };

  $effect(() => {
    const scanner = createScanner(view, mode, pace);
    const stopListening = listenToSwitches(scanner, pages);
    const observer = new MutationObserver(scanner.refresh);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['data-phase', 'data-state', 'disabled', 'aria-disabled', 'open'],
    });
    if (!document.hidden) untrack(scanner.resume);
    return () => {
      observer.disconnect();
      stopListening();
      scanner.pause();
    };
  });
</script>

<!-- Opening a page or closing a dialog moves the focus, so it is returned to the highlight. -->
<svelte:document onfocusin={() => document.querySelector<HTMLElement>('[data-scanned]')?.focus()} />

<style>
  /* A dark outline with a bright ring is visible on any card, in both themes. */
  :global(html :is([data-scanned][data-scanned], label:has(> [data-scanned]))) {
    z-index: 2;
    scroll-margin-block: 1em 3em;
    outline: 5px solid var(--ink);
    outline-offset: -2px;
    box-shadow: 0 0 0 9px var(--accent);
  }
  /* The content of these elements reaches their edges, so the outline goes outside. */
  :global(html :is(fieldset, section, ul)[data-scanned][data-scanned]) {
    outline-offset: 2px;
    box-shadow: 0 0 0 11px var(--accent);
  }
  /* This rule has no specificity, so that a positioned element keeps its own position. */
  :global(:where([data-scanned])) {
    position: relative;
  }
  :global([data-scanned]:not([data-scanned='item'])) {
    border-radius: var(--radius);
  }
  :global(div[data-scanned]:not([data-board])) {
    background: var(--accent);
  }
  :global([data-scanned='back']::after) {
    content: '↩ ' attr(aria-label);
    position: absolute;
    inset: 0;
    z-index: 2;
    display: grid;
    place-content: center;
    border-radius: inherit;
    background: color-mix(in srgb, var(--accent) 88%, transparent);
    color: var(--dark-ink);
    font-size: clamp(1.2rem, 0.35em, 3rem);
  }
</style>
