import { DEFAULT_SETTINGS, settingsFormat, type Settings } from './settingsFormat';
import { local } from './stores';

const readSettings = (): Settings => local.read(settingsFormat) ?? DEFAULT_SETTINGS;

class PlayerSettings {
  current: Settings = $state.raw(readSettings());

  /** Call this when the player changes, or after another tab or a restore has written settings. */
  reload(): void {
    this.current = readSettings();
  }

  change(changes: Partial<Settings>): void {
    this.current = { ...this.current, ...changes };
    local.write(settingsFormat, this.current);
  }
}

/** The settings of this tab's player. */
export const settings = new PlayerSettings();
