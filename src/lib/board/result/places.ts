import type { Snippet } from 'svelte';

/** Where a host can add to the result, from top to bottom. */
export type Place =
  /** A line or two under the winning sentence, read out with it. */
  | 'news'
  /** What the win has earned, above Play Again. */
  | 'reward'
  /** A button beside Bigger. */
  | 'next'
  /** What must not be missed, between those buttons and More. */
  | 'offers'
  /** Under More, after the figures and Review. */
  | 'more';

/** Is rendered once for each place. */
export type Additions = Snippet<[Place]>;
