import type { Snippet } from 'svelte';
import type { LocalStore } from '$lib/storage/localStore';

/** What differs between the site and the web page. */
export interface TaskHost {
  store: LocalStore;
  /** The address of the class page. */
  classPage: string;
  /** For a pupil who has handed nothing in yet. */
  name?: string;
  /** Shows the link in further ways. */
  extras?: Snippet<[string]>;
}
