import { dealtFrom, pairsFor, reachOf, type Deck } from '../decks/deck';
import { isBuiltIn } from '../decks/faces/builtIn';
import {
  areInDeck,
  capacityOf,
  dealCards,
  pairOf,
  type Candidate,
  type LookChoice,
} from '../game/deal';
import { columnsFor, turnedColumns } from '../game/grid';
import { playedCount } from '../game/log';
import { newSeed } from '../game/random';
import { pairsBySeat, seatAfter, tallied, type Seat } from '../game/seats';
import { difficultyWith, MIN_PAIRS, sizeWith } from '../game/sizes';
import type { Table } from '../game/table';
import type { Occasion, SavedGame } from '../storage/savedGame';

/** A game that is ready to go on the table. */
export interface Setup {
  deck: Deck;
  game: SavedGame;
}

/** The game that someone would like. */
export interface Wish extends Occasion {
  seats: Seat[];
  firstSeat?: number;
  /** A board that others know too. It sets no record. */
  seed?: string;
  /** A seed that was drawn beforehand, and that nobody knows. */
  secretSeed?: string;
  look?: LookChoice;
}

/** Picks the pairs of an unseeded deal, where they are not to be left to chance. */
export type Picker = (deck: Deck, pairs: number) => Candidate[];

export function dealFrom(deck: Deck, wish: Wish, pick?: Picker): Setup {
  const {
    seats,
    firstSeat = 0,
    secretSeed,
    seed = secretSeed ?? newSeed(),
    look,
    ...occasion
  } = wish;
  const drilled = deck.candidates.filter(({ pair }) => wish.practice?.includes(pair));
  const isPractice = drilled.length >= MIN_PAIRS;
  const pairs = isPractice ? drilled.length : pairsFor(wish.size, reachOf(deck));
  const ranked = !wish.seed && !isPractice;
  const picked = (): number[] | undefined =>
    wish.task
      ? dealCards(deck.candidates, pairs, wish.task).map(pairOf)
      : pick?.(deck, pairs).map(({ pair }) => pair);
  const hand = ranked ? picked() : wish.hand;
  const held = deck.candidates.filter(({ pair }) => hand?.includes(pair));
  // A hand from a link may be anything. A built-in deck may have come with no more than its hand.
  const isHeld =
    (isBuiltIn(deck.id) || held.length < deck.pairs.length) && capacityOf(held) === pairs;
  const cards = dealCards(isPractice ? drilled : isHeld ? held : deck.candidates, pairs, seed);
  // A whole deck lies as the window suits it, unless it is as large as a difficulty.
  const hasOwnGrid =
    !deck.own || difficultyWith(pairs) || (wish.size !== 'whole' && wish.size === sizeWith(pairs));
  const room = { width: globalThis.innerWidth ?? 1, height: globalThis.innerHeight ?? 1 };
  const columns = hasOwnGrid ? turnedColumns(pairs, room) : columnsFor(pairs, room);
  const game: SavedGame = {
    ...occasion,
    id: newSeed(),
    deal: { ...dealtFrom(deck, cards, look), seed, seats, firstSeat, ranked, columns },
    entries: [],
    phase: 'ready',
    playTime: 0,
    revision: deck.own?.revision ?? 0,
    hand: isHeld ? held.map(({ pair }) => pair) : undefined,
    practice: isPractice ? wish.practice : undefined,
    isDue: isPractice ? wish.isDue : undefined,
  };
  return { deck, game };
}

/** The unfinished game that a new deal would push aside, for Undo. */
export function replacedBy(game: SavedGame): string | undefined {
  return playedCount(game) ? game.id : game.replaced;
}

/** Another game of the same kind, with other cards. */
export function likewise(game: SavedGame): Wish {
  const { size, seated, wins, isDue, options, isFromLink, packedDeck, task, deal } = game;
  const { seats, firstSeat, look } = deal;
  // What is due is chosen afresh for each board.
  const practice = isDue ? undefined : game.practice;
  const occasion = { size, seated, wins, practice, isDue, options, isFromLink, packedDeck, task };
  return { ...occasion, seats, firstSeat, look };
}

/** Restart. A shared deal keeps its board and the result to beat, as a second try. */
export function restartOf(game: SavedGame): Wish {
  const { deal, hand, rival, daily, practice, entries } = game;
  if (deal.ranked || practice) return likewise(game);
  const isRetry = game.isRetry || entries.length > 0 || deal.look === 'first';
  return { ...likewise(game), seed: deal.seed, hand, rival, daily, isRetry };
}

/** The tally of wins, with that of a finished table. */
export function winsAfter(game: SavedGame, { owners, deal }: Table): number[] {
  return tallied(game.wins ?? [], pairsBySeat(owners, deal.seats));
}

/** After a win: the tally goes up, and the first move passes on. */
export function afterWin(game: SavedGame, table: Table): Partial<Wish> {
  const { firstSeat, seats } = table.deal;
  return { wins: winsAfter(game, table), firstSeat: seatAfter(firstSeat, seats) };
}

/** Whether the cards of a saved game are those of this deck. */
export function fits({ deal, revision }: SavedGame, { own, pairs }: Deck): boolean {
  return (own?.revision ?? 0) === revision && areInDeck(deal.cards, pairs.length);
}
