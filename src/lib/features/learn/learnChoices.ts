import * as v from 'valibot';
import type { LocalFormat } from '$lib/storage/localStore';

/** For each deck, what follows the colon of its id. The picture decks share `words`. */
export type Chosen = Record<string, string>;

/** Kept, so that someone who learns Spanish need not say so each day. */
export const choicesFormat: LocalFormat<{ chosen: Chosen }> = {
  key: 'learn',
  version: 2,
  migrations: {
    1: (fields) => {
      const choices = Object.entries(fields).filter(([name]) => name !== 'version');
      return { chosen: Object.fromEntries(choices.map(([name, value]) => [name, String(value)])) };
    },
  },
  schema: v.object({ chosen: v.record(v.string(), v.string()) }),
};
