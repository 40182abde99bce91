import * as v from 'valibot';
import { dealtFrom } from '$lib/decks/deck';
import { areInDeck, isBoard } from '$lib/game/deal';
import { PLAYING_PHASES } from '$lib/game/phase';
import { people } from '$lib/game/seats';
import { SIZES } from '$lib/game/sizes';
import { count, parseJson, read, stamped, type Format } from '$lib/storage/format';
import type { SavedGame } from '$lib/session/savedGame';
import { fromPageDeck } from '../pageDeck';
import type { PageData } from '../webPage';
import { allSteps, entriesOf, shortSteps, STEPS } from './steps';

/** The characters that `cmi.suspend_data` holds. */
const LIMIT = 4096;

/** What differs between the games of one page. */
const gameSchema = v.object({
  edition: v.string(),
  seed: v.string(),
  cards: v.array(count),
  columns: v.optional(v.pipe(count, v.minValue(1))),
  firstSeat: count,
  size: v.picklist([...SIZES, 'whole']),
  wins: v.optional(v.array(count)),
  phase: v.picklist(['ready', ...PLAYING_PHASES]),
  playTime: count,
  steps: v.pipe(v.string(), v.maxLength(LIMIT), v.regex(STEPS)),
});

type KeptGame = v.InferOutput<typeof gameSchema>;

const schema = v.object({
  best: v.optional(v.pipe(count, v.maxValue(100))),
  // A damaged game is dropped whole, and the score stays.
  game: v.fallback(v.optional(gameSchema), undefined),
});

const format: Format<v.InferOutput<typeof schema>> = {
  version: 2,
  migrations: { 1: (game) => ({ game }) },
  schema,
};

/** What outlasts a visit. */
export interface Suspended {
  /** The best score. That there is one means that the lesson is finished. */
  best?: number;
  /** The game under way. */
  game?: SavedGame;
  isNewer?: boolean;
}

function keptOf(game: SavedGame, edition: string, steps: string): KeptGame {
  const { seed, cards, columns, firstSeat } = game.deal;
  const { size, wins, phase } = game;
  const playTime = Math.round(game.playTime);
  return { edition, seed, cards, columns, firstSeat, size, wins, phase, playTime, steps };
}

/** In no more characters than a platform keeps. */
export function writeSuspended({ best, game }: Suspended, edition: string): string {
  const textWith = (stepsOf: typeof allSteps): string =>
    JSON.stringify(stamped(format, { best, game: game && keptOf(game, edition, stepsOf(game)) }));
  const whole = textWith(allSteps);
  return whole.length <= LIMIT ? whole : textWith(shortSteps);
}

/** Undefined for a game of another page. */
function gameOf(kept: KeptGame, page: PageData): SavedGame | undefined {
  const { edition, seed, cards, columns, firstSeat, steps, ...rest } = kept;
  const { deck, players, options } = page;
  const fits =
    edition === page.edition &&
    firstSeat < players &&
    isBoard(cards) &&
    areInDeck(cards, deck.pairs.length);
  if (!fits) return undefined;
  const deal = {
    ...{ seed, columns, firstSeat, seats: people(players), ranked: true },
    ...dealtFrom(fromPageDeck(deck), cards, options.look),
  };
  return { ...rest, id: seed, revision: 0, deal, entries: entriesOf(steps) };
}

export function readSuspended(text: string, page: PageData): Suspended {
  const { status, value } = read(format, parseJson(text));
  const game = value?.game && gameOf(value.game, page);
  return { best: value?.best, game, isNewer: status === 'newer' };
}
