import { DEFAULT_SETTINGS, settingsFormat, type Settings } from './settingsFormat';
import { local } from './stores';

const stored = (): Settings => local.read(settingsFormat) ?? DEFAULT_SETTINGS;

class PlayerSettings {
  current: Settings = $state.raw(stored());

  /** After another tab or a backup has written them. */
  reread(): void {
    this.current = stored();
  }

  change(changes: Partial<Settings>): void {
    this.current = { ...this.current, ...changes };
    local.write(settingsFormat, this.current);
  }
}

export const settings = new PlayerSettings();
