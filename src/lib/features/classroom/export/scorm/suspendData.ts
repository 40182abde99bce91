// The format of `cmi.suspend_data`, in which a learning platform stores an unfinished game.
import * as v from 'valibot';
import { getDealFields } from '$lib/decks/deck';
import { areInDeck, isValidBoard } from '$lib/game/deal';
import { isMove, listSteps, type LogEntry, type GameLog, type LogStep } from '$lib/game/log';
import { createPersonSeats } from '$lib/game/seats';
import { SIZES } from '$lib/game/sizes';
import { PLAYING_PHASES } from '$lib/game/state';
import { judgeMoves, listFirstMistakes } from '$lib/game/verdicts';
import type { SavedGame } from '$lib/session/savedGame';
import { countSchema, parseJson, parseStored, addVersion, type Format } from '$lib/storage/format';
import { fromPageDeck } from '../pageDeck';
import type { PageData } from '../webPage';

/** The number of characters that SCORM 1.2 allows in `cmi.suspend_data`. */
const MAX_LENGTH = 4096;

/** Each position is encoded as one of these digits. A board has at most 64 cards. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const HINT = '!';

/** A flip is a digit, a hint is `!` and a digit, and `(AB*7)` stands for seven times `AB`. */
const ENCODED_LOG = /^(!?[\w-]|\([!\w-][\w-]\*\d{1,5}\))*$/;

function encodeStep(step: LogStep): string {
  if (isMove(step)) return DIGITS[step.first] + DIGITS[step.second];
  return (step.type === 'hint' ? HINT : '') + DIGITS[step.position];
}

/** Encodes the whole log, except its times and the cards that were put back. */
function encodeLog(log: GameLog): string {
  return listSteps(log).map(encodeStep).join('');
}

/**
 * Encodes a log of any length in under 2,000 characters. Between two matches, the misses that show
 * no new card and make no new pair wrong are written as repeats of the first such miss. Equal hints
 * are grouped too. The board, the turn, the move and hint counts and the marks stay the same.
 */
function encodeShortLog(log: GameLog): string {
  const mistakes = listFirstMistakes(log, judgeMoves(log));
  const runs: { steps: string; times: number }[] = [];
  const runsByKind = new Map<string, (typeof runs)[number]>();
  const seen = new Set<number>();

  function addToRun(steps: string, kind?: string): void {
    const run = (kind && runsByKind.get(kind)) || { steps, times: 0 };
    if (!run.times++) runs.push(run);
    if (kind) runsByKind.set(kind, run);
  }

  let index = 0;
  for (const step of listSteps(log)) {
    if (!isMove(step)) {
      addToRun(encodeStep(step), encodeStep(step));
      continue;
    }
    const { first, second, isMatch } = step;
    const addsInformation =
      mistakes[index++] !== undefined || !seen.has(first) || !seen.has(second);
    addToRun(encodeStep(step), isMatch || addsInformation ? undefined : 'miss');
    if (isMatch) runsByKind.clear();
    seen.add(first).add(second);
  }
  return runs.map(({ steps, times }) => (times > 1 ? `(${steps}*${times})` : steps)).join('');
}

/** `steps` must match `ENCODED_LOG`. Every entry gets the time 0. */
function decodeLog(steps: string): LogEntry[] {
  const expanded = steps.replace(/\((..)\*(\d+)\)/g, (_, run: string, times: string) =>
    run.repeat(Number(times)),
  );
  return Array.from(expanded.matchAll(/(!?)(.)/g), ([, hint, digit]) => ({
    type: hint ? 'hint' : 'flip',
    position: DIGITS.indexOf(digit),
    time: 0,
  }));
}

/** Only the fields that cannot be derived from the page are stored. */
const gameSchema = v.object({
  edition: v.string(),
  seed: v.string(),
  cards: v.array(countSchema),
  columns: v.optional(v.pipe(countSchema, v.minValue(1))),
  firstSeat: countSchema,
  size: v.picklist([...SIZES, 'whole']),
  wins: v.optional(v.array(countSchema)),
  phase: v.picklist(['ready', ...PLAYING_PHASES]),
  playTime: countSchema,
  steps: v.pipe(v.string(), v.maxLength(MAX_LENGTH), v.regex(ENCODED_LOG)),
});

type StoredGame = v.InferOutput<typeof gameSchema>;

const schema = v.object({
  best: v.optional(v.pipe(countSchema, v.maxValue(100))),
  tries: v.optional(countSchema),
  // A damaged game is dropped without losing the score.
  game: v.fallback(v.optional(gameSchema), undefined),
});

const format: Format<v.InferOutput<typeof schema>> = {
  version: 3,
  migrations: {
    1: (game) => ({ game }),
    2: (data) => ({ ...data, tries: Number('best' in data) + Number('game' in data) }),
  },
  schema,
};

export interface SuspendData {
  /** The best score. If it is set, the pupil has finished the activity. */
  best?: number;
  /** How many games the pupil has begun, including the unfinished one. */
  tries?: number;
  /** The unfinished game, if there is one. */
  game?: SavedGame;
  /** Whether a newer version of the page wrote the data, which must then be left untouched. */
  isNewer?: boolean;
}

function toStoredGame(game: SavedGame, edition: string, steps: string): StoredGame {
  const { seed, cards, columns, firstSeat } = game.deal;
  const { size, wins, phase } = game;
  const playTime = Math.round(game.playTime);
  return { edition, seed, cards, columns, firstSeat, size, wins, phase, playTime, steps };
}

/** Returns at most `MAX_LENGTH` characters, shortening the log if necessary. */
export function writeSuspendData({ best, tries, game }: SuspendData, edition: string): string {
  const serialize = (encode: typeof encodeLog): string =>
    JSON.stringify(
      addVersion(format, { best, tries, game: game && toStoredGame(game, edition, encode(game)) }),
    );
  const full = serialize(encodeLog);
  return full.length <= MAX_LENGTH ? full : serialize(encodeShortLog);
}

/** Returns undefined if the game is invalid or was saved by a different page. */
function restoreGame(stored: StoredGame, page: PageData): SavedGame | undefined {
  const { edition, seed, cards, columns, firstSeat, steps, ...rest } = stored;
  const { deck, players, options } = page;
  const isValid =
    edition === page.edition &&
    firstSeat < players &&
    isValidBoard(cards) &&
    areInDeck(cards, deck.pairs.length);
  if (!isValid) return undefined;
  const deal = {
    ...{ seed, columns, firstSeat, seats: createPersonSeats(players), ranked: true },
    ...getDealFields(fromPageDeck(deck), cards, options.look),
  };
  return { ...rest, id: seed, revision: 0, deal, entries: decodeLog(steps) };
}

export function readSuspendData(text: string, page: PageData): SuspendData {
  const { status, value } = parseStored(format, parseJson(text));
  const game = value?.game && restoreGame(value.game, page);
  return { best: value?.best, tries: value?.tries, game, isNewer: status === 'newer' };
}
