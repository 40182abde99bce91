<script lang="ts">
  import { untrack } from 'svelte';
  import { scanTexts } from '$messages/scan';
  import { useTexts } from '$lib/i18n/context';
  import { type Cursor, createScanner, type ScanMode, type Surface } from './scanner';
  import { mark, readScene, listenToSwitches } from './page';

  interface Props {
    mode: ScanMode;
    /** In milliseconds. */
    pace: number;
    /** The addresses of the pages that are scanned. No link leads the switch to any other. */
    places?: string[];
  }

  let { mode, pace, places = [] }: Props = $props();

  const t = useTexts(scanTexts);
  let unmark: (() => void) | undefined;

  function nameOf({ kind, stop }: Cursor<HTMLElement>): string {
    if (kind === 'back') return t('back');
    if (stop.matches('[role="row"]')) {
      return t('row', { row: [...stop.parentElement!.children].indexOf(stop) + 1 });
    }
    return stop.ariaLabel ?? stop.querySelector('legend, h2')?.textContent ?? t('buttons');
  }

  const surface: Surface<HTMLElement> = {
    read: () => readScene(places),
    activate: (stop) => stop.click(),
    highlight(cursor) {
      unmark?.();
      unmark = cursor && mark(cursor, nameOf(cursor));
    },
  };

  $effect(() => {
    const scanner = createScanner(surface, mode, pace);
    const stopListening = listenToSwitches(scanner, places);
    const observer = new MutationObserver(scanner.refresh);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['data-phase', 'data-state', 'disabled', 'aria-disabled', 'open'],
    });
    if (!document.hidden) untrack(scanner.wake);
    return () => {
      observer.disconnect();
      stopListening();
      scanner.rest();
    };
  });
</script>

<!-- A page that opens and a dialog that closes move the focus. It belongs with the highlight. -->
<svelte:document onfocusin={() => document.querySelector<HTMLElement>('[data-scanned]')?.focus()} />

<style>
  /* Dark and bright together stand out on any card, in either theme. */
  :global(html :is([data-scanned][data-scanned], label:has(> [data-scanned]))) {
    z-index: 2;
    scroll-margin-block: 1em 3em;
    outline: 5px solid var(--ink);
    outline-offset: -2px;
    box-shadow: 0 0 0 9px var(--accent);
  }
  /* These are filled to their edges. */
  :global(html :is(fieldset, section, ul)[data-scanned][data-scanned]) {
    outline-offset: 2px;
    box-shadow: 0 0 0 11px var(--accent);
  }
  /* Of no weight, since what is placed already must stay where it is. */
  :global(:where([data-scanned])) {
    position: relative;
  }
  :global([data-scanned]:not([data-scanned='item'])) {
    border-radius: 14px;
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
    color: #2b2150;
    font-size: clamp(1.2rem, 0.35em, 3rem);
  }
</style>
