import * as v from 'valibot';
import { isValidBoard, REVEAL_CHOICES, REVEAL_MODES, countPairs, type Deal } from '$lib/game/deal';
import { getSquareColumns, findDifficulty, SIZES, getSizeChoice } from '$lib/game/sizes';
import { PLAYING_PHASES } from '$lib/game/state';
import { hash } from '$lib/game/random';
import { MAX_SEATS, SKILLS } from '$lib/game/seats';
import { countSchema, durationSchema, isObject } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';

export const LEVEL_COUNT = 60;

const flag = v.optional(v.boolean());
const seats = v.array(v.picklist(['person', ...SKILLS]));
/** The ids of the players in the second and later seats. An unknown id is a guest. */
const seated = v.optional(v.array(v.string()));

function isPlayable({ cards, seats, firstSeat, columns }: Deal): boolean {
  return (
    isValidBoard(cards) && seats.length <= MAX_SEATS && firstSeat < seats.length && columns !== 0
  );
}

const deal = v.pipe(
  v.object({
    deck: v.string(),
    seed: v.string(),
    cards: v.array(countSchema),
    seats,
    firstSeat: countSchema,
    ranked: v.optional(v.boolean(), false),
    columns: v.optional(countSchema),
    look: v.optional(v.picklist(REVEAL_MODES)),
    twoBacks: flag,
    copies: v.optional(v.array(v.array(countSchema))),
    hasHearts: flag,
    hasSwaps: flag,
    noHints: flag,
  }),
  v.check((each) => isPlayable(each)),
);

/** The options that a link sets for its game. They override the player's settings. */
export const optionsSchema = v.object({
  calm: flag,
  look: v.optional(v.picklist(REVEAL_CHOICES)),
  numbers: flag,
  speak: flag,
  /** Whether teams play under the deck's title, in place of this device's players. */
  whiteboard: flag,
  /** On the whiteboard: the part of the deck to deal from, such as "21-40". */
  pairs: v.optional(v.string()),
});

export const sharedResultSchema = v.object({
  moves: countSchema,
  time: durationSchema,
  hints: v.optional(countSchema),
  isRetry: flag,
  name: v.optional(v.string()),
});

/** Where a game came from and how it is played, apart from the rules in its deal. */
const gameMode = v.object({
  /** The size that was asked for. The deck may have too few pairs to fill it. */
  size: v.optional(v.picklist([...SIZES, 'whole']), 'whole'),
  seated,
  /** Each seat's wins at the time of the deal. */
  wins: v.optional(v.array(countSchema)),
  /** The result of the friend who shared this deal. */
  rival: v.optional(sharedResultSchema),
  /** In a practice game: the only pairs to deal. */
  practice: v.optional(v.array(countSchema)),
  /** Whether this practice game is a board of "Today's words". */
  isDue: flag,
  /** The dealt pairs, if they were chosen by something other than the seed. */
  hand: v.optional(v.array(countSchema)),
  options: v.optional(optionsSchema),
  /** Whether a link made this game differ from the player's settings. */
  isFromLink: flag,
  /** The deck, if it came in a link. It may not be stored anywhere else. */
  packedDeck: v.optional(v.string()),
  /** The id of a teacher's task, which picks the pairs. */
  task: v.optional(v.string()),
  /** The date, if this is a daily puzzle. */
  daily: v.optional(v.string()),
  /** The level's number, if this is a level. */
  level: v.optional(v.pipe(countSchema, v.minValue(1), v.maxValue(LEVEL_COUNT))),
  /** Whether the player has seen this board before. */
  isRetry: flag,
  /** The id of the unfinished game that this one replaced, for Undo. */
  replaced: v.optional(v.string()),
});

const savedGame = v.object({
  id: v.string(),
  deal,
  entries: v.array(
    v.object({
      type: v.picklist(['flip', 'hint', 'putBack']),
      position: countSchema,
      time: durationSchema,
    }),
  ),
  phase: v.optional(v.picklist(['ready', ...PLAYING_PHASES]), 'idle'),
  playTime: v.optional(durationSchema, 0),
  /** The deck's revision at the time of the deal. It shows whether the deck was edited since. */
  revision: v.optional(countSchema, 0),
  ...gameMode.entries,
});

export type PlayOptions = v.InferOutput<typeof optionsSchema>;
export type SharedResult = v.InferOutput<typeof sharedResultSchema>;
export type GameMode = v.InferOutput<typeof gameMode>;
export type SavedGame = v.InferOutput<typeof savedGame>;

/** Version 1 stored a single game without an id, and always used a square grid. */
function migrateVersion1(game: Record<string, unknown>): Record<string, unknown> {
  if (!isObject(game.deal) || !Array.isArray(game.deal.cards)) return { games: [game] };
  const pairs = countPairs({ cards: game.deal.cards });
  const id = (hash(JSON.stringify(game.deal), 0) >>> 0).toString(36);
  const deal = {
    ...game.deal,
    columns: findDifficulty(pairs) ? undefined : getSquareColumns(pairs),
  };
  const tally = { seats: game.deal.seats, wins: game.wins ?? [] };
  return { games: [{ ...game, id, deal, size: getSizeChoice(pairs), isFromLink: true }], tally };
}

const savedGames = v.object({
  /** Latest first. Only the first game can be unplayed. */
  games: v.optional(v.array(savedGame), []),
  /** The ids of the latest won or lost games, which another tab must not count again. */
  finished: v.optional(v.array(v.string()), []),
  /** The wins of the latest group of players, by seat. Solo games in between do not reset it. */
  tally: v.optional(v.object({ seats, seated, wins: v.array(countSchema) })),
});

export type SavedGames = v.InferOutput<typeof savedGames>;

/** The games that all tabs share. */
export const savedGamesFormat: LocalFormat<SavedGames> = {
  key: 'game',
  version: 4,
  migrations: { 1: migrateVersion1 },
  schema: savedGames,
};

/** The game of one tab. */
export const tabGameFormat: LocalFormat<{ game?: SavedGame }> = {
  key: 'tab',
  version: 3,
  schema: v.object({ game: v.optional(savedGame) }),
};
