import { createSeed } from '$lib/game/random';
import {
  findPlayer,
  readRoster,
  recoverPlayers,
  tabPlayerFormat,
  UNNAMED_PLAYER,
  updateRoster,
  type Player,
  type Roster,
} from './roster';
import { settings } from './settings.svelte';
import { local, tab } from './stores';

type PlayerDetails = Omit<Player, 'id'>;

/** The roster as reactive state. Changes start from the stored roster, which other tabs share. */
class PlayersState {
  roster: Roster = $state.raw(readRoster(local));
  /** This tab's player. Switching players in another tab does not change it. */
  current: Player = $state.raw(UNNAMED_PLAYER);

  constructor() {
    this.reload();
  }

  /** If the tab has no player, or that player was removed, it gets the one who was chosen last. */
  reload(): void {
    recoverPlayers(local);
    const roster = readRoster(local);
    this.roster = roster;
    this.current =
      findPlayer(roster, tab.read(tabPlayerFormat)?.id) ??
      findPlayer(roster, roster.current) ??
      roster.players[0];
    tab.write(tabPlayerFormat, { id: this.current.id });
    settings.reload();
  }

  /** Returns whether the change was stored. */
  change(changes: Partial<Roster>): boolean {
    const isStored = updateRoster(local, changes);
    this.reload();
    return isStored;
  }

  switchTo(id: string): void {
    tab.write(tabPlayerFormat, { id });
    this.change({ current: id });
  }

  /** Adds a player and switches to them. Of the current settings, only the language is copied. */
  add(details: PlayerDetails): void {
    const { language } = settings.current;
    const id = createSeed();
    this.change({ players: [...readRoster(local).players, { id, ...details }] });
    this.switchTo(id);
    settings.change({ language });
  }

  updateCurrent(details: PlayerDetails): void {
    const { id } = this.current;
    const { players } = readRoster(local);
    this.change({
      players: players.map((player) => (player.id === id ? { id, ...details } : player)),
    });
  }

  /**
   * Delete the player's data first, or `recoverPlayers` adds them again. Returns false for the only
   * player, and if the change could not be stored.
   */
  remove(id: string): boolean {
    const { players, current, seated = {} } = readRoster(local);
    const others = players.filter((player) => player.id !== id);
    if (!others.length) return false;
    return this.change({
      players: others,
      // app/early.ts uses `current` without checking that the player exists.
      current: others.some((player) => player.id === current) ? current : others[0].id,
      seated: Object.fromEntries(Object.entries(seated).filter(([key]) => key !== id)),
    });
  }
}

export const players = new PlayersState();
