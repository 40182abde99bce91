// The roster is the stored list of the players on this device.
import * as v from 'valibot';
import { STICKER_DECKS, listStickerIds } from '$lib/decks/stickerIds';
import { MAX_NAME_LENGTH, MAX_SEATS } from '$lib/game/seats';
import { DEFAULT_OWNER, type LocalFormat, type LocalStore } from '$lib/storage/localStore';

export const MAX_PLAYERS = 8;

/** The id of the player that every device starts with. */
export const FIRST_PLAYER = DEFAULT_OWNER;

/** The player id of a seat that has a guest. */
export const GUEST = '';

/** Fox, frog, panda, whale, lion, unicorn, penguin and owl: enough for eight players. */
export const DEFAULT_PICTURES = [0, 2, 1, 31, 5, 12, 23, 25].map((face) => `animals/${face}`);

const playerIdSchema = v.pipe(v.string(), v.regex(/^[a-z\d]+$/));

export const playerSchema = v.object({
  id: playerIdSchema,
  /** Empty until the player has entered a name. */
  name: v.optional(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)), ''),
  /** The id of a sticker. */
  picture: v.optional(v.picklist(STICKER_DECKS.flatMap(listStickerIds)), 'animals/0'),
});

export type Player = v.InferOutput<typeof playerSchema>;

export const UNNAMED_PLAYER: Player = v.parse(playerSchema, { id: FIRST_PLAYER });

const schema = v.object({
  players: v.optional(v.pipe(v.array(playerSchema), v.nonEmpty()), [UNNAMED_PLAYER]),
  /** The player who was chosen last. A new tab starts with this player. */
  current: v.optional(playerIdSchema),
  /** The id that our first player has in backups, to differ from other devices' first players. */
  firstInBackup: v.optional(playerIdSchema),
  /** For each player in the first seat, the ids in the other seats. An unknown id is a guest. */
  seated: v.optional(v.record(playerIdSchema, v.array(v.string()))),
});

export type Roster = v.InferOutput<typeof schema>;

export const rosterFormat: LocalFormat<Roster> = {
  key: 'players',
  version: 1,
  isShared: true,
  schema,
};

/** The player of one tab, in sessionStorage. */
export const tabPlayerFormat: LocalFormat<{ id: string }> = {
  key: 'player',
  version: 1,
  isShared: true,
  schema: v.object({ id: playerIdSchema }),
};

export function readRoster(local: LocalStore): Roster {
  return local.read(rosterFormat) ?? { players: [UNNAMED_PLAYER] };
}

export function updateRoster(local: LocalStore, changes: Partial<Roster>): boolean {
  return local.write(rosterFormat, { ...readRoster(local), ...changes });
}

export function findPlayer({ players }: Roster, id: string | undefined): Player | undefined {
  return players.find((player) => player.id === id);
}

/** Returns `preferred`, or a default picture if one of the players already has that one. */
export function findFreePicture(players: Player[], preferred = DEFAULT_PICTURES[0]): string {
  const isFree = (id: string): boolean => players.every(({ picture }) => picture !== id);
  return [preferred, ...DEFAULT_PICTURES].find(isFree) ?? preferred;
}

/**
 * Adds the players who have stored data but are missing from the roster, as after damage to it.
 * They have no name, because only the roster holds names.
 */
export function recoverPlayers(local: LocalStore): void {
  const roster = readRoster(local);
  // Settings alone do not count for the first player, who may have been replaced without playing.
  const added = local.listOwners('settings').filter((id) => id !== FIRST_PLAYER);
  const owners = new Set([...local.listOwners('album'), ...local.listOwners('history'), ...added]);
  const missing = [...owners].filter((id) => !findPlayer(roster, id)).sort();
  if (!missing.length) return;
  const players = [...roster.players];
  for (const id of missing) players.push({ id, name: '', picture: findFreePicture(players) });
  updateRoster(local, { players });
}

export function listPlayerStores(local: LocalStore): LocalStore[] {
  return readRoster(local).players.map(({ id }) => local.withOwner(id));
}

/**
 * Returns the player ids from the second seat on. If the player in the first seat has not chosen
 * any, the other players are seated in the roster's order.
 */
export function listSeatedIds(firstSeatId: string, { players, seated }: Roster): string[] {
  const others = players.map(({ id }) => id).filter((id) => id !== firstSeatId);
  const chosen = seated?.[firstSeatId] ?? others;
  const seats = Array.from({ length: MAX_SEATS - 1 }, (_, index) => chosen[index]);
  return seats.map((id) => (others.includes(id) ? id : GUEST));
}

/** Puts a player in a seat. If that player already has another seat, the two seats are swapped. */
export function assignSeat(seated: string[], index: number, id: string): string[] {
  return seated.map((other) => (id && other === id ? seated[index] : other)).with(index, id);
}
