import * as v from 'valibot';
import { SCAN_PACES, SCAN_MODES } from '$lib/features/players/settingsFormat';
import { FRIEND_COUNTS } from '$lib/game/seats';
import { SIZES } from '$lib/game/sizes';
import { optionsSchema } from '$lib/session/savedGame';
import { countSchema } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';
import { LANGUAGES } from '$messages/languages';

const choicesSchema = v.object({
  ...v.pick(optionsSchema, ['look', 'calm', 'numbers', 'speak']).entries,
  size: v.optional(v.picklist([...SIZES, 'whole'])),
  friends: v.optional(v.picklist(FRIEND_COUNTS)),
  lang: v.optional(v.picklist(Object.keys(LANGUAGES))),
  /** The first and the last pair to share, counted from 1. */
  from: v.optional(countSchema),
  to: v.optional(countSchema),
  passMark: v.optional(countSchema),
  scanning: v.optional(v.picklist(SCAN_MODES)),
  scanPace: v.optional(v.picklist(SCAN_PACES)),
  /** A random id. Switching "Collect results" on renews it, which starts a new task. */
  round: v.optional(v.string()),
});

/** What the teacher chose in the share dialog. An absent field means the default. */
export type ShareChoices = v.InferOutput<typeof choicesSchema>;

export const shareChoicesFormat: LocalFormat<{ byDeck: Record<string, ShareChoices> }> = {
  key: 'sharing',
  version: 1,
  isShared: true,
  schema: v.object({ byDeck: v.record(v.string(), choicesSchema) }),
};
