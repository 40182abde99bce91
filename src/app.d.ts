import type { BuiltInPicture } from '$lib/decks/builtIn';

declare global {
  /** The code of the two scripts that every page has inline. See scripts/inlineScripts.js. */
  const INLINE_SCRIPTS: { early: string; browserCheck: string };

  /** The writing direction of each language. The build defines it only for lib/app/early.ts. */
  const DIRECTIONS: Record<string, string>;

  interface Window {
    /** Set by early.ts on a first visit: the seed it chose, and the pictures in the page's HTML. */
    firstDeal?: { seed: string; faces: () => BuiltInPicture[] };
    /** The cards that were tapped before the app had loaded, in order. */
    earlyTaps?: HTMLElement[];
    /** The requests that early.ts has started, by path. A failed one resolves to undefined. */
    earlyReplies?: Record<string, Promise<Response | undefined>>;
  }
}
