import * as v from 'valibot';
import { LANGUAGES } from '$messages/languages';
import { SIZES } from '$lib/game/sizes';
import { count } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';
import { optionsSchema } from '$lib/session/savedGame';
import { FRIEND_COUNTS, SCAN_PACES, SCANNINGS } from '$lib/features/players/settingsFormat';

const choices = v.object({
  ...optionsSchema.entries,
  size: v.optional(v.picklist([...SIZES, 'whole'])),
  friends: v.optional(v.picklist(FRIEND_COUNTS)),
  lang: v.optional(v.picklist(Object.keys(LANGUAGES))),
  /** The first and the last pair to share, counted from 1. */
  from: v.optional(count),
  to: v.optional(count),
  passMark: v.optional(count),
  scanning: v.optional(v.picklist(SCANNINGS)),
  scanPace: v.optional(v.picklist(SCAN_PACES)),
  /** Drawn whenever "Collect results" is switched on. */
  round: v.optional(v.string()),
});

/** What a teacher decides for the class. What is absent is left as usual. */
export type Choices = v.InferOutput<typeof choices>;

export const shareChoicesFormat: LocalFormat<{ byDeck: Record<string, Choices> }> = {
  key: 'sharing',
  version: 1,
  isShared: true,
  schema: v.object({ byDeck: v.record(v.string(), choices) }),
};
