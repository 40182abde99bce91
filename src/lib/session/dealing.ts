import { dealtFrom, pairsFor, reachOf, type Deck } from '$lib/decks/deck';
import { isBuiltIn } from '$lib/decks/faces/builtIn';
import {
  areInDeck,
  capacityOf,
  dealCards,
  pairOf,
  type Candidate,
  type RevealChoice,
} from '$lib/game/deal';
import { columnsFor, turnedColumns } from '$lib/game/grid';
import { playedCount } from '$lib/game/log';
import { newSeed } from '$lib/game/random';
import { pairsBySeat, seatAfter, tallied, type Seat } from '$lib/game/seats';
import { difficultyWith, MIN_PAIRS, sizeWith } from '$lib/game/sizes';
import type { GameState } from '$lib/game/state';
import type { GameMode, SavedGame } from './savedGame';

/** A game that is ready to go on the table. */
export interface LoadedGame {
  deck: Deck;
  game: SavedGame;
}

/** The game that someone would like. */
export interface DealOptions extends GameMode {
  seats: Seat[];
  firstSeat?: number;
  /** A board that others know too. It sets no record. */
  seed?: string;
  /** A seed that was drawn beforehand, and that nobody knows. */
  secretSeed?: string;
  look?: RevealChoice;
}

/** Picks the pairs of an unseeded deal, where they are not to be left to chance. */
export type Picker = (deck: Deck, pairs: number) => Candidate[];

export function dealFrom(deck: Deck, wish: DealOptions, pick?: Picker): LoadedGame {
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
export function copyDealOptions(game: SavedGame): DealOptions {
  const { size, seated, wins, isDue, options, isFromLink, packedDeck, task, deal } = game;
  const { seats, firstSeat, look } = deal;
  // What is due is chosen afresh for each board.
  const practice = isDue ? undefined : game.practice;
  const occasion = { size, seated, wins, practice, isDue, options, isFromLink, packedDeck, task };
  return { ...occasion, seats, firstSeat, look };
}

/** Restart. A shared deal keeps its board and the result to beat, as a second try. */
export function restartOf(game: SavedGame): DealOptions {
  const { deal, hand, rival, daily, practice, entries } = game;
  if (deal.ranked || practice) return copyDealOptions(game);
  const isRetry = game.isRetry || entries.length > 0 || deal.look === 'first';
  return { ...copyDealOptions(game), seed: deal.seed, hand, rival, daily, isRetry };
}

/** The tally of wins, with that of a finished table. */
export function winsAfter(game: SavedGame, { owners, deal }: GameState): number[] {
  return tallied(game.wins ?? [], pairsBySeat(owners, deal.seats));
}

/** After a win: the tally goes up, and the first move passes on. */
export function afterWin(game: SavedGame, table: GameState): Partial<DealOptions> {
  const { firstSeat, seats } = table.deal;
  return { wins: winsAfter(game, table), firstSeat: seatAfter(firstSeat, seats) };
}

/** Whether the cards of a saved game are those of this deck. */
export function fits({ deal, revision }: SavedGame, { own, pairs }: Deck): boolean {
  return (own?.revision ?? 0) === revision && areInDeck(deal.cards, pairs.length);
}
