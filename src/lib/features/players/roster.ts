import * as v from 'valibot';
import { PAGES, placesOn } from '$lib/features/album/stickers';
import { FIRST_PLAYER, type LocalFormat, type LocalStore } from '$lib/storage/localStore';
import { MAX_NAME_LENGTH } from './settingsFormat';

export const MAX_PLAYERS = 8;

const playerId = v.pipe(v.string(), v.regex(/^[a-z\d]+$/));

export const playerSchema = v.object({
  id: playerId,
  /** Empty for a first player who has given none. */
  name: v.optional(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)), ''),
  /** The id of a sticker. */
  picture: v.optional(v.picklist(PAGES.flatMap(placesOn)), 'animals/0'),
});

export type NamedPlayer = v.InferOutput<typeof playerSchema>;

export const UNNAMED: NamedPlayer = v.parse(playerSchema, { id: FIRST_PLAYER });

const schema = v.object({
  players: v.optional(v.pipe(v.array(playerSchema), v.nonEmpty()), [UNNAMED]),
  /** Who was chosen last, and so plays in a new tab. */
  current: v.optional(playerId),
  /** Every device has a first player. In a backup, this id tells ours from theirs. */
  firstInBackup: v.optional(playerId),
  /** By host: who sits from the second seat on. An id that is no player's is a guest. */
  seated: v.optional(v.record(playerId, v.array(v.string()))),
});

export type Roster = v.InferOutput<typeof schema>;

export const rosterFormat: LocalFormat<Roster> = {
  key: 'players',
  version: 1,
  isShared: true,
  schema,
};

/** The player of one tab. */
export const tabPlayerFormat: LocalFormat<{ id: string }> = {
  key: 'player',
  version: 1,
  isShared: true,
  schema: v.object({ id: playerId }),
};

export function readRoster(local: LocalStore): Roster {
  return local.read(rosterFormat) ?? { players: [UNNAMED] };
}

export function changeRoster(local: LocalStore, changes: Partial<Roster>): boolean {
  return local.write(rosterFormat, { ...readRoster(local), ...changes });
}

export function findPlayer({ players }: Roster, id: string | undefined): NamedPlayer | undefined {
  return players.find((player) => player.id === id);
}

/** Each player's store. */
export function storesOfAll(local: LocalStore): LocalStore[] {
  return readRoster(local).players.map(({ id }) => local.of(id));
}
