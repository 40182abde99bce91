import { getDealFields, countPairsToDeal, getDeckCapacity, type Deck } from '$lib/decks/deck';
import { isBuiltIn } from '$lib/decks/builtIn';
import { getDeckKind } from '$lib/decks/kind';
import {
  areInDeck,
  getCapacity,
  dealCards,
  getPair,
  type Candidate,
  type Deal,
  type RevealChoice,
} from '$lib/game/deal';
import {
  chooseColumns,
  choosePortraitColumns,
  findDifficulty,
  MIN_PAIRS,
  getSizeChoice,
  type SizeChoice,
} from '$lib/game/sizes';
import { countPlayedEntries } from '$lib/game/log';
import { createSeed } from '$lib/game/random';
import { countPairsBySeat, getNextSeat, addWin, type Seat } from '$lib/game/seats';
import type { GameState } from '$lib/game/state';
import type { GameMode, SavedGame } from './savedGame';

/** A game together with the deck that its cards come from. */
export interface LoadedGame {
  deck: Deck;
  game: SavedGame;
}

export interface DealOptions extends GameMode, Pick<Deal, 'hasHearts' | 'hasSwaps'> {
  seats: Seat[];
  firstSeat?: number;
  /** A seed that others know too, so the game sets no record. */
  seed?: string;
  /** A random seed that was created earlier. Nobody knows it, so the game can set records. */
  secretSeed?: string;
  look?: RevealChoice;
  /** Applies only to a ready deck. An own deck has this option itself. */
  twoBacks?: boolean;
}

/** Chooses the pairs of a deal without a seed, instead of drawing them at random. */
export type PairPicker = (deck: Deck, pairs: number) => Candidate[];

/** Returns the pairs that a task, a picker or a link has chosen, if they fill the board exactly. */
function findHand(
  deck: Deck,
  options: DealOptions,
  pairs: number,
  pick?: PairPicker,
): Candidate[] | undefined {
  let indexes: number[] | undefined;
  if (options.seed) indexes = options.hand;
  else if (options.task) indexes = dealCards(deck.candidates, pairs, options.task).map(getPair);
  else indexes = pick?.(deck, pairs).map(({ pair }) => pair);
  const hand = deck.candidates.filter(({ pair }) => indexes?.includes(pair));
  // A hand with every pair need not be stored. A built-in deck is the exception, because on a first
  // visit only part of it is loaded.
  const isChoice = isBuiltIn(deck.id) || hand.length < deck.pairs.length;
  return isChoice && getCapacity(hand) === pairs ? hand : undefined;
}

/**
 * Chooses the number of columns. A named size keeps its grid, which may be turned to fit the window.
 * An own deck with any other number of pairs gets the grid that fills the window best.
 */
function getColumns(deck: Deck, size: SizeChoice, pairs: number): number | undefined {
  const hasFixedGrid =
    !deck.own || findDifficulty(pairs) || (size !== 'whole' && size === getSizeChoice(pairs));
  const area = { width: globalThis.innerWidth ?? 1, height: globalThis.innerHeight ?? 1 };
  return hasFixedGrid ? choosePortraitColumns(pairs, area) : chooseColumns(pairs, area);
}

export function dealGame(deck: Deck, options: DealOptions, pick?: PairPicker): LoadedGame {
  const {
    seats,
    firstSeat = 0,
    secretSeed,
    seed = secretSeed ?? createSeed(),
    look,
    twoBacks,
    hasHearts,
    hasSwaps,
    ...mode
  } = options;
  const toPractice = deck.candidates.filter(({ pair }) => options.practice?.includes(pair));
  const isPractice = toPractice.length >= MIN_PAIRS;
  const pairs = isPractice
    ? toPractice.length
    : countPairsToDeal(options.size, getDeckCapacity(deck));
  const ranked = !options.seed && !isPractice;
  const hand = isPractice ? undefined : findHand(deck, options, pairs, pick);
  const cards = dealCards(isPractice ? toPractice : (hand ?? deck.candidates), pairs, seed);
  const columns = getColumns(deck, options.size, pairs);
  const dealtDeck = getDeckKind(deck.id) === 'ready' ? { ...deck, twoBacks } : deck;
  const rules = { hasHearts, hasSwaps, noHints: mode.level ? true : undefined };
  const game: SavedGame = {
    ...mode,
    id: createSeed(),
    deal: {
      ...getDealFields(dealtDeck, cards, look),
      ...rules,
      seed,
      seats,
      firstSeat,
      ranked,
      columns,
    },
    entries: [],
    phase: 'ready',
    playTime: 0,
    revision: deck.own?.revision ?? 0,
    hand: hand?.map(({ pair }) => pair),
    practice: isPractice ? options.practice : undefined,
    isDue: isPractice ? options.isDue : undefined,
  };
  return { deck, game };
}

/** Returns the id of the unfinished game that Undo should return to if this game is replaced. */
export function getUndoGameId(game: SavedGame): string | undefined {
  return countPlayedEntries(game) ? game.id : game.replaced;
}

/** Returns the options for another game like this one, with other cards. */
export function copyDealOptions(game: SavedGame): DealOptions {
  const { size, seated, wins, isDue, options, isFromLink, packedDeck, task, level, deal } = game;
  const { seats, firstSeat, look, twoBacks, hasHearts, hasSwaps } = deal;
  // The pairs of "Today's words" are chosen again for each board.
  const practice = isDue ? undefined : game.practice;
  const mode = { size, seated, wins, practice, isDue, options, isFromLink, packedDeck, task };
  return { ...mode, level, seats, firstSeat, look, twoBacks, hasHearts, hasSwaps };
}

/**
 * Restarting a shared deal keeps its board and the result to beat, and counts as a retry. A level is
 * always shuffled anew, because the player would otherwise know cards that the log counts as unseen.
 */
export function getRestartOptions(game: SavedGame): DealOptions {
  const { deal, hand, rival, daily, practice, entries } = game;
  if (deal.ranked || practice || game.level) return copyDealOptions(game);
  const isRetry = game.isRetry || entries.length > 0 || deal.look === 'first';
  return { ...copyDealOptions(game), seed: deal.seed, hand, rival, daily, isRetry };
}

/** Returns each seat's wins, including this finished game. */
export function getWinsAfter(game: SavedGame, { owners, deal }: GameState): number[] {
  return addWin(game.wins ?? [], countPairsBySeat(owners, deal.seats));
}

/** After a win, the next game has the updated wins, and the next seat moves first. */
export function getOptionsAfterWin(game: SavedGame, state: GameState): Partial<DealOptions> {
  const { firstSeat, seats } = state.deal;
  return { wins: getWinsAfter(game, state), firstSeat: getNextSeat(firstSeat, seats) };
}

/** Whether a saved game was dealt from this revision of the deck. */
export function matchesDeck({ deal, revision }: SavedGame, { own, pairs }: Deck): boolean {
  return (own?.revision ?? 0) === revision && areInDeck(deal.cards, pairs.length);
}
