declare global {
  /** The HTML of the scripts that every page carries inline. */
  const EARLY_SCRIPT: string;

  /** In that script: the direction of each language, filled in by the build. */
  const DIRECTIONS: Record<string, string>;

  interface Window {
    /** On a first visit: the seed that the early script has drawn, and the faces in the page. */
    firstDeal?: { seed: string; faces: () => import('./lib/decks/faces/artwork').LibraryArtwork[] };
    /** What the early script has asked for, by path. Undefined where the request failed. */
    earlyReplies?: Record<string, Promise<Response | undefined>>;
  }
}

export {};
