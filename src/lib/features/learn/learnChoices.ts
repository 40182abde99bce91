import * as v from 'valibot';
import type { LocalFormat } from '$lib/storage/localStore';

/** Maps a ready deck to the part of its id after the colon, such as `{ sums: '20', words: 'es' }`. */
export type LearnChoices = Record<string, string>;

/** The choices are stored so that someone who learns Spanish need not select it every day. */
export const learnChoicesFormat: LocalFormat<{ chosen: LearnChoices }> = {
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
