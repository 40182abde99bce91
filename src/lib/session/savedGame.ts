import * as v from 'valibot';
import { isBoard, REVEAL_CHOICES, REVEAL_MODES, pairCount, type Deal } from '$lib/game/deal';
import { squareColumns } from '$lib/game/grid';
import { PLAYING_PHASES } from '$lib/game/phase';
import { hash } from '$lib/game/random';
import { MAX_SEATS, SKILLS } from '$lib/game/seats';
import { difficultyWith, SIZES, sizeWith } from '$lib/game/sizes';
import { count, duration, isObject } from '$lib/storage/format';
import type { LocalFormat } from '$lib/storage/localStore';

const flag = v.optional(v.boolean());
const seats = v.array(v.picklist(['person', ...SKILLS]));
/** The players' ids from the second seat on. An id that is no player's is a guest. */
const seated = v.optional(v.array(v.string()));

function isPlayable({ cards, seats, firstSeat, columns }: Deal): boolean {
  return isBoard(cards) && seats.length <= MAX_SEATS && firstSeat < seats.length && columns !== 0;
}

const deal = v.pipe(
  v.object({
    deck: v.string(),
    seed: v.string(),
    cards: v.array(count),
    seats,
    firstSeat: count,
    ranked: v.optional(v.boolean(), false),
    columns: v.optional(count),
    look: v.optional(v.picklist(REVEAL_MODES)),
    twoBacks: flag,
    copies: v.optional(v.array(v.array(count))),
  }),
  v.check((each) => isPlayable(each)),
);

/** What a link sets for its game, over the player's settings. */
export const optionsSchema = v.object({
  calm: flag,
  look: v.optional(v.picklist(REVEAL_CHOICES)),
  numbers: flag,
  speak: flag,
});

export const rivalSchema = v.object({
  moves: count,
  time: duration,
  hints: v.optional(count),
  isRetry: flag,
  name: v.optional(v.string()),
});

/** What surrounds a game without being part of its rules. */
const occasion = v.object({
  /** As it was asked for; the deck may not fill it. */
  size: v.optional(v.picklist([...SIZES, 'whole']), 'whole'),
  seated,
  /** The tally as it stood at the deal. */
  wins: v.optional(v.array(count)),
  /** The result of the friend who shared this deal. */
  rival: v.optional(rivalSchema),
  /** In a practice game: the only pairs to deal. */
  practice: v.optional(v.array(count)),
  /** A practice game that is a board of "Today's words". */
  isDue: flag,
  /** The pairs that were picked for it, where the seed alone did not choose them. */
  hand: v.optional(v.array(count)),
  options: v.optional(optionsSchema),
  /** A link has dealt it otherwise than the settings would. */
  isFromLink: flag,
  /** A deck that came in a link and need not be kept anywhere else. */
  packedDeck: v.optional(v.string()),
  /** The id of a teacher's task, which picks the pairs. */
  task: v.optional(v.string()),
  /** The date whose deal this is. */
  daily: v.optional(v.string()),
  /** The player has met this board before. */
  isRetry: flag,
  /** The id of the unfinished game that this one has pushed aside. */
  replaced: v.optional(v.string()),
});

const savedGame = v.object({
  id: v.string(),
  deal,
  entries: v.array(
    v.object({ type: v.picklist(['flip', 'hint', 'putBack']), position: count, time: duration }),
  ),
  phase: v.optional(v.picklist(['ready', ...PLAYING_PHASES]), 'idle'),
  playTime: v.optional(duration, 0),
  /** Tells the deck as it was dealt from a later edit of it. */
  revision: v.optional(count, 0),
  ...occasion.entries,
});

export type PlayOptions = v.InferOutput<typeof optionsSchema>;
export type Rival = v.InferOutput<typeof rivalSchema>;
export type GameMode = v.InferOutput<typeof occasion>;
export type SavedGame = v.InferOutput<typeof savedGame>;

/** Version 1 held one game, without an id, and laid every count of pairs out as a square. */
function fromOneGame(game: Record<string, unknown>): Record<string, unknown> {
  if (!isObject(game.deal) || !Array.isArray(game.deal.cards)) return { games: [game] };
  const pairs = pairCount({ cards: game.deal.cards });
  const id = (hash(JSON.stringify(game.deal), 0) >>> 0).toString(36);
  const deal = { ...game.deal, columns: difficultyWith(pairs) ? undefined : squareColumns(pairs) };
  const tally = { seats: game.deal.seats, wins: game.wins ?? [] };
  return { games: [{ ...game, id, deal, size: sizeWith(pairs), isFromLink: true }], tally };
}

const savedGames = v.object({
  /** Latest first. Only the first may be untouched. */
  games: v.optional(v.array(savedGame), []),
  /** The ids of the latest won games, which another tab must not count again. */
  finished: v.optional(v.array(v.string()), []),
  /** Games won so far, by seat, whatever was played in between. */
  tally: v.optional(v.object({ seats, seated, wins: v.array(count) })),
});

export type SavedGames = v.InferOutput<typeof savedGames>;

/** All tabs share it. */
export const savedGamesFormat: LocalFormat<SavedGames> = {
  key: 'game',
  version: 3,
  migrations: { 1: fromOneGame },
  schema: savedGames,
};

/** The game of one tab. */
export const tabGameFormat: LocalFormat<{ game?: SavedGame }> = {
  key: 'tab',
  version: 2,
  schema: v.object({ game: v.optional(savedGame) }),
};
