import {
  changeRoster,
  findPlayer,
  readRoster,
  tabPlayerFormat,
  UNNAMED,
  type NamedPlayer,
  type Roster,
} from './roster';
import { settings } from './settings.svelte';
import { local, tab } from './stores';

class Players {
  roster: Roster = $state.raw(readRoster(local));
  /** This tab's. No other tab changes who that is. */
  current: NamedPlayer = $state.raw(UNNAMED);

  constructor() {
    this.settle();
  }

  /** Keeps the tab's player. A tab that has none, or has lost them, takes the one chosen last. */
  settle(): void {
    const roster = readRoster(local);
    this.roster = roster;
    this.current =
      findPlayer(roster, tab.read(tabPlayerFormat)?.id) ??
      findPlayer(roster, roster.current) ??
      roster.players[0];
    tab.write(tabPlayerFormat, { id: this.current.id });
    settings.reread();
  }

  change(changes: Partial<Roster>): void {
    changeRoster(local, changes);
    this.settle();
  }

  switchTo(id: string): void {
    tab.write(tabPlayerFormat, { id });
    this.change({ current: id });
  }
}

export const players = new Players();
