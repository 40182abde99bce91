import * as v from 'valibot';
import { REVEAL_MODES } from '$lib/game/deal';
import { people, SKILLS, type Seat } from '$lib/game/seats';
import { DEFAULT_SIZE, SIZES } from '$lib/game/sizes';
import type { LocalFormat } from '$lib/storage/localStore';

export const DEFAULT_DECK = 'animals';
export const MISS_DELAYS = [1000, 1500, 3000, 'tap'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;
export const COMPANIES = ['solo', 'friends', 'computer'] as const;
export const FRIEND_COUNTS = [2, 3, 4] as const;
export const SCANNINGS = ['off', 'oneSwitch', 'twoSwitches'] as const;
/** The ms for which one-switch scanning rests on each stop. */
export const SCAN_PACES = [1000, 1500, 2500, 4000] as const;
export const MAX_NAME_LENGTH = 20;

const schema = v.object({
  size: v.optional(v.picklist([...SIZES, 'whole']), DEFAULT_SIZE),
  deck: v.optional(v.string(), DEFAULT_DECK),
  missDelay: v.optional(v.picklist(MISS_DELAYS), 1000),
  calm: v.optional(v.boolean(), false),
  sound: v.optional(v.boolean(), false),
  speak: v.optional(v.boolean(), false),
  theme: v.optional(v.picklist(THEMES), 'system'),
  /** Absent until chosen; the browser's language applies meanwhile. */
  language: v.optional(v.string()),
  company: v.optional(v.picklist(COMPANIES), 'solo'),
  friends: v.optional(v.picklist(FRIEND_COUNTS), 2),
  skill: v.optional(v.picklist(SKILLS), 'easy'),
  names: v.optional(v.array(v.string()), []),
  /** Absent where the cards are hidden from the start. */
  look: v.optional(v.picklist(REVEAL_MODES)),
  numbers: v.optional(v.boolean(), false),
  scanning: v.optional(v.picklist(SCANNINGS), 'off'),
  scanPace: v.optional(v.picklist(SCAN_PACES), 1500),
});

export type Settings = v.InferOutput<typeof schema>;
export type Players = Pick<Settings, 'company' | 'friends' | 'skill'>;

export const settingsFormat: LocalFormat<Settings> = { key: 'settings', version: 2, schema };

/** The language that a link has set for its tab. */
export const tabLanguageFormat: LocalFormat<{ language: string }> = {
  key: 'language',
  version: 1,
  isShared: true,
  schema: v.object({ language: v.string() }),
};

export const DEFAULT_SETTINGS: Settings = v.parse(schema, {});

export function seatsOf({ company, friends, skill }: Players): Seat[] {
  if (company === 'computer') return ['person', skill];
  return people(company === 'friends' ? friends : 1);
}
