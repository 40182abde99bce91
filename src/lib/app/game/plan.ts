// Decides which game the game page opens. These functions read, load and save nothing.
import { DEFAULT_DECK } from '$lib/decks/builtIn';
import { countHearts } from '$lib/game/hearts';
import { type Seat, getSeats } from '$lib/game/seats';
import { isUnderWay, type StoredGames } from '$lib/session/gameStore';
import { LEVEL_COUNT, type SavedGame } from '$lib/session/savedGame';
import { DEFAULT_SETTINGS, type Settings } from '$lib/features/players/settingsFormat';
import { getDailyDeal } from '$lib/features/challenges/daily';
import { copyDealOptions, getUndoGameId, type DealOptions } from '$lib/session/dealing';
import { getDeckKind } from '$lib/decks/kind';
import type { DealLink } from '$lib/session/link';
import type { DeckRequest } from './otherDecks';

/** Everything that the decision depends on, apart from the link. */
export interface PlanInput extends StoredGames {
  settings: Settings;
  /** Today's date in the player's time zone. */
  date: string;
  /** Whether today's daily puzzle has been won. */
  isDailyDone: boolean;
  /** The level that the player passed most recently, or 0. */
  lastPassed: number;
}

export type Plan =
  | { kind: 'resume'; game: SavedGame }
  /** Deals a new game from the deck of a saved game. */
  | { kind: 'dealAgain'; game: SavedGame; dealOptions: DealOptions }
  /** Deals a level. Its row in the table of levels adds the deck, the size and the twists. */
  | { kind: 'level'; level: number; dealOptions: Partial<DealOptions> }
  /** `seenInDecks` lists the decks with which the player has already seen this seed's board. */
  | { kind: 'deal'; from: DeckRequest; dealOptions: DealOptions; seenInDecks?: string[] };

export function planGame(link: DealLink | undefined, input: PlanInput): Plan {
  if (!link) return planWithoutLink(input);
  if (link.game) return planSaved(link.game, input);
  if (link.level) return planLevel(link.level, link, input);
  if (link.nextDeck) return planNextDeck(link.nextDeck, input);
  if (link.isDaily) return planDaily(link, input);
  if (link.task) return planTask(link, input);
  if (link.isDue) return planDue(link, input);
  return planFromLink(link, input, { practice: link.practice });
}

/** Resumes this tab's game if it has been played or was set up by a link. Otherwise deals anew. */
function planWithoutLink({ current, finished, settings, lastPassed }: PlanInput): Plan {
  if (!current) return planFromSettings(settings);
  if (finished.includes(current.id)) {
    if (current.level) return planAfterLevel(current.level, current, lastPassed);
    const dealOptions = { ...copyDealOptions(current), practice: undefined };
    return current.isFromLink
      ? { kind: 'dealAgain', game: current, dealOptions }
      : planFromSettings(settings, current);
  }
  const isPractice = current.practice && followsSettings(current, settings);
  return isUnderWay(current) || current.isFromLink || isPractice
    ? { kind: 'resume', game: current }
    : planFromSettings(settings, current);
}

/** With the same seats as in the previous game, the same seat moves first. */
function getFirstSeat(seats: Seat[], previous: SavedGame | undefined): number {
  return previous && String(previous.deal.seats) === String(seats) ? previous.deal.firstSeat : 0;
}

export function planFromSettings(settings: Settings, previous?: SavedGame): Plan {
  const seats = getSeats(settings);
  const dealOptions = {
    size: settings.size,
    seats,
    firstSeat: getFirstSeat(seats, previous),
    replaced: previous && getUndoGameId(previous),
  };
  return { kind: 'deal', from: { deck: settings.deck }, dealOptions };
}

function planSaved(id: string, input: PlanInput): Plan {
  const saved = input.unfinished.find((game) => game.id === id);
  return saved
    ? { kind: 'resume', game: { ...saved, replaced: undefined } }
    : planWithoutLink(input);
}

/** Deals from another deck, with the size, seats and options of this tab's game. */
function planNextDeck(deck: string, { current, settings }: PlanInput): Plan {
  if (!current) return planFromSettings({ ...settings, deck });
  const dealOptions = {
    ...copyDealOptions(current),
    practice: undefined,
    packedDeck: undefined,
    task: undefined,
  };
  return { kind: 'deal', from: { deck }, dealOptions };
}

/** Resumes an unfinished try at the level, unless the link has a seed or calm mode has changed. */
function planLevel(level: number, link: DealLink, input: PlanInput): Plan {
  const { current, unfinished, finished, settings } = input;
  const { seed, options } = link;
  const isCalm = options?.calm ?? settings.calm;
  const started = unfinished.find(
    (game) => game.level === level && !game.deal.hasHearts === isCalm,
  );
  const replaced = current && !finished.includes(current.id) ? getUndoGameId(current) : undefined;
  return started && !seed
    ? planResume(started, link, input)
    : { kind: 'level', level, dealOptions: { seed, options, replaced } };
}

/** A lost level is followed by another try, and a passed one by the next level. */
function planAfterLevel(level: number, game: SavedGame, lastPassed: number): Plan {
  // If the level was lost in another tab, this tab's copy of the game still has hearts.
  const isPassed = level === lastPassed && countHearts(game) > 0;
  const next = isPassed ? Math.min(level + 1, LEVEL_COUNT) : level;
  return { kind: 'level', level: next, dealOptions: { options: game.options } };
}

/** Resumes the first unfinished attempt at today's puzzle, if there is one. */
function planDaily({ options }: DealLink, input: PlanInput): Plan {
  const { unfinished, date, isDailyDone } = input;
  const started = unfinished.findLast((game) => game.daily === date);
  if (started) return planResume(started, { options }, input);
  const overrides = { daily: date, isRetry: isDailyDone };
  return planFromLink({ options, ...getDailyDeal(date) }, input, overrides);
}

/** A task is played alone. Opening its link again resumes the unfinished attempt. */
function planTask(link: DealLink, input: PlanInput): Plan {
  const { task, options } = link;
  const started = input.unfinished.find((game) => game.task === task && !game.practice);
  if (started) return planResume(started, link, input);
  const alone = { ...link, players: undefined, seed: undefined, rival: undefined };
  return planFromLink(alone, input, { task, options: { look: 'open', ...options } });
}

/** Resumes a game. As with a new game, the link's options apply and Undo is offered. */
function planResume(started: SavedGame, { options }: DealLink, { current }: PlanInput): Plan {
  const replaced = current && current.id !== started.id ? getUndoGameId(current) : undefined;
  const game = { ...started, options: { ...started.options, ...options }, replaced };
  return { kind: 'resume', game };
}

/** "Today's words" are played alone with open cards. The deck's schedule chooses the pairs. */
function planDue(link: DealLink, input: PlanInput): Plan {
  const options = { ...link.options, look: 'open' as const };
  return planFromLink({ ...link, options, players: undefined }, input, { isDue: true });
}

function planFromLink(link: DealLink, input: PlanInput, overrides?: Partial<DealOptions>): Plan {
  const { current, unfinished, settings } = input;
  const { seed, hand, options, words, packedDeck } = link;
  // A seed or a task must give everyone the same pairs, whatever they have set.
  const defaults = seed || link.task ? DEFAULT_SETTINGS : settings;
  const deck = link.deck ?? (words ? DEFAULT_DECK : defaults.deck);
  const kind = link.deck && getDeckKind(link.deck);
  const isOwnDeck = packedDeck !== undefined || kind === 'own' || kind === 'shared';
  const seats = getSeats({ ...settings, company: 'solo', ...link.players });
  const dealOptions = {
    size: link.size ?? (isOwnDeck ? 'whole' : defaults.size),
    seats,
    firstSeat: seed ? 0 : getFirstSeat(seats, current),
    seed,
    hand,
    twoBacks: link.twoBacks,
    options,
    packedDeck,
    rival: seats.length === 1 ? link.rival : undefined,
    replaced: current && getUndoGameId(current),
    isFromLink: true,
    ...overrides,
  };
  const seen = current?.deal.look || current?.isRetry ? [current, ...unfinished] : unfinished;
  const seenInDecks = seen.filter(({ deal }) => deal.seed === seed).map(({ deal }) => deal.deck);
  return { kind: 'deal', from: { ...link, deck }, dealOptions, seenInDecks };
}

function followsSettings({ size, deal }: SavedGame, settings: Settings): boolean {
  return (
    size === settings.size &&
    deal.deck === settings.deck &&
    deal.look === settings.look &&
    String(deal.seats) === String(getSeats(settings))
  );
}

/** Whether the settings would deal another kind of game. It is false for a game from the menu. */
export function differsFromSettings(game: SavedGame, settings: Settings): boolean {
  const hasExtras = game.level || game.packedDeck || Object.keys(game.options ?? {}).length > 0;
  return !game.deal.ranked || Boolean(hasExtras) || !followsSettings(game, settings);
}

/** Returns the size for the deal that follows this game, as after Restart. */
export function getNextSize(game: SavedGame, { size, deck }: Settings): SavedGame['size'] {
  const isForAnotherDeck = size === 'whole' && deck !== game.deal.deck;
  return game.isFromLink || isForAnotherDeck ? game.size : size;
}
