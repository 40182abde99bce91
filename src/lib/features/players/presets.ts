import type { Settings } from './settingsFormat';

/** The settings that a new player can start with. Only these are stored, not the preset's name. */
export const PRESETS = {
  little: { size: '3x2', extraSize: '3x2', calm: true, sound: true },
  child: { size: '4x3', calm: false, sound: true },
  grownUp: { size: '4x4', calm: false, sound: false },
} satisfies Record<string, Partial<Settings>>;

export type PresetName = keyof typeof PRESETS;

export const PRESET_ICONS: Record<PresetName, string> = {
  little: 'hatching-chick',
  child: 'kite',
  grownUp: 'graduation-cap',
};
