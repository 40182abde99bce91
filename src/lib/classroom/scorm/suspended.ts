import * as v from 'valibot';
import { areInDeck, isBoard } from '../../game/deal';
import { PLAYING_PHASES } from '../../game/phase';
import { people } from '../../game/seats';
import { SIZES } from '../../game/sizes';
import { count, parseJson, read, stamped, type Format } from '../../storage/format';
import type { SavedGame } from '../../storage/savedGame';
import type { PageData } from '../webPage';
import { allSteps, entriesOf, shortSteps, STEPS } from './steps';

/** The characters that `cmi.suspend_data` holds. */
const LIMIT = 4096;

/** What differs between the games of one page. */
const schema = v.object({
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

const format: Format<v.InferOutput<typeof schema>> = { version: 1, schema };

/** An unfinished game, in no more characters than a platform keeps. */
export function writeSuspended(game: SavedGame, edition: string): string {
  const { seed, cards, columns, firstSeat } = game.deal;
  const { size, wins, phase } = game;
  const playTime = Math.round(game.playTime);
  const fields = { edition, seed, cards, columns, firstSeat, size, wins, phase, playTime };
  const textWith = (steps: string): string => JSON.stringify(stamped(format, { ...fields, steps }));
  const whole = textWith(allSteps(game));
  return whole.length <= LIMIT ? whole : textWith(shortSteps(game));
}

/** Undefined where there is no game, or a damaged one, or one of another page. */
export function readSuspended(text: string, page: PageData): SavedGame | 'newer' | undefined {
  const reading = read(format, parseJson(text));
  if (reading.status !== 'whole') return reading.status === 'newer' ? 'newer' : undefined;
  const { edition, seed, cards, columns, firstSeat, steps, ...rest } = reading.value;
  const { deck, players, options } = page;
  const fits =
    edition === page.edition &&
    firstSeat < players &&
    isBoard(cards) &&
    areInDeck(cards, deck.pairs.length);
  if (!fits) return undefined;
  const deal = {
    ...{ seed, cards, columns, firstSeat, seats: people(players), ranked: true },
    ...{ deck: deck.id, twoBacks: deck.twoBacks, look: options.look },
  };
  return { ...rest, id: seed, revision: 0, deal, entries: entriesOf(steps) };
}
