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
    // Starting from the stored settings keeps what another tab has changed.
    this.current = { ...readSettings(), ...changes };
    local.write(settingsFormat, this.current);
  }
}

/** The settings of this tab's player. */
export const settings = new PlayerSettings();
