import * as v from 'valibot';
import { REVEAL_MODES } from '$lib/game/deal';
import { COMPANIES, FRIEND_COUNTS, SKILLS } from '$lib/game/seats';
import { DEFAULT_SIZE, DIFFICULTIES, SIZES, type SizeChoice } from '$lib/game/sizes';
import { DEFAULT_DECK } from '$lib/decks/builtIn';
import type { LocalFormat } from '$lib/storage/localStore';

export const MISS_DELAYS = [1000, 1500, 3000, 'tap'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;
export const SCAN_MODES = ['off', 'oneSwitch', 'twoSwitches'] as const;
/** How long one-switch scanning stays on each control, in ms. */
export const SCAN_PACES = [1000, 1500, 2500, 4000] as const;

/** The sizes that are not one of the six difficulties. */
const EXTRA_SIZES = SIZES.filter((size) => !DIFFICULTIES.some((each) => each.size === size));

const schema = v.object({
  size: v.optional(v.picklist([...SIZES, 'whole']), DEFAULT_SIZE),
  /** The extra size that was chosen last. It keeps its tile on the menu. */
  extraSize: v.optional(v.picklist(EXTRA_SIZES)),
  deck: v.optional(v.string(), DEFAULT_DECK),
  missDelay: v.optional(v.picklist(MISS_DELAYS), 1000),
  calm: v.optional(v.boolean(), false),
  sound: v.optional(v.boolean(), false),
  speak: v.optional(v.boolean(), false),
  theme: v.optional(v.picklist(THEMES), 'system'),
  /** Until the player chooses a language, the browser's language applies. */
  language: v.optional(v.string()),
  company: v.optional(v.picklist(COMPANIES), 'solo'),
  friends: v.optional(v.picklist(FRIEND_COUNTS), 2),
  skill: v.optional(v.picklist(SKILLS), 'easy'),
  names: v.optional(v.array(v.string()), []),
  /** The reveal mode. Undefined if the cards start face down. */
  look: v.optional(v.picklist(REVEAL_MODES)),
  numbers: v.optional(v.boolean(), false),
  scanning: v.optional(v.picklist(SCAN_MODES), 'off'),
  scanPace: v.optional(v.picklist(SCAN_PACES), 1500),
});

export type Settings = v.InferOutput<typeof schema>;

/** Returns the settings to change when the player chooses a size in Settings. */
export function getSizeSettings(size: SizeChoice): Partial<Settings> {
  const extraSize = EXTRA_SIZES.find((extra) => extra === size);
  return extraSize ? { size, extraSize } : { size };
}

/** Returns the extra sizes that have a tile on the menu. "Bigger" can make one the current size. */
export function listExtraSizes({ size, extraSize }: Settings): typeof EXTRA_SIZES {
  return EXTRA_SIZES.filter((extra) => extra === size || extra === extraSize);
}

export const settingsFormat: LocalFormat<Settings> = {
  key: 'settings',
  version: 3,
  migrations: {
    2: (fields) => ({ ...fields, extraSize: EXTRA_SIZES.find((size) => size === fields.size) }),
  },
  schema,
};

/** The language that a link has set for this tab, in sessionStorage. */
export const tabLanguageFormat: LocalFormat<{ language: string }> = {
  key: 'language',
  version: 1,
  isShared: true,
  schema: v.object({ language: v.string() }),
};

export const DEFAULT_SETTINGS: Settings = v.parse(schema, {});
