// Which game opens. Nothing here reads, loads or saves.
import type { Seat } from '$lib/game/seats';
import { isUnderWay, type StoredGames } from '$lib/session/gameStore';
import type { SavedGame } from '$lib/session/savedGame';
import {
  DEFAULT_DECK,
  DEFAULT_SETTINGS,
  seatsOf,
  type Settings,
} from '$lib/features/players/settingsFormat';
import { dealOfDay } from '$lib/features/challenges/daily';
import { copyDealOptions, replacedBy, type DealOptions } from '$lib/session/dealing';
import type { DealLink } from '$lib/session/link';

/** All that the choice depends on, besides the link. */
export interface Situation extends StoredGames {
  settings: Settings;
  /** The local date. */
  date: string;
  /** Whether that date's deal has been won. */
  isDailyDone: boolean;
}

export type DeckRequest = Pick<DealLink, 'words' | 'range' | 'table' | 'step' | 'packedDeck'> & {
  deck: string;
};

export type Plan =
  | { kind: 'resume'; game: SavedGame }
  /** From the deck of a saved game. */
  | { kind: 'dealAgain'; game: SavedGame; wish: DealOptions }
  /** `metIn` has the decks in which the player has seen the board of this seed. */
  | { kind: 'deal'; from: DeckRequest; wish: DealOptions; metIn?: string[] };

/** Each kind of request is one case. */
export function planGame(link: DealLink | undefined, situation: Situation): Plan {
  if (!link) return planUnasked(situation);
  if (link.game) return planKept(link.game, situation);
  if (link.nextDeck) return planNext(link.nextDeck, situation);
  if (link.isDaily) return planDaily(link, situation);
  if (link.task) return planTask(link, situation);
  if (link.isDue) return planDue(link, situation);
  return planLinked(link, situation, { practice: link.practice });
}

/** The tab's game where it is worth keeping, and else what the settings say. */
function planUnasked({ current, finished, settings }: Situation): Plan {
  if (!current) return planUsual(settings);
  if (finished.includes(current.id)) {
    const wish = { ...copyDealOptions(current), practice: undefined };
    return current.isFromLink
      ? { kind: 'dealAgain', game: current, wish }
      : planUsual(settings, current);
  }
  const isPractice = current.practice && followsSettings(current, settings);
  return isUnderWay(current) || current.isFromLink || isPractice
    ? { kind: 'resume', game: current }
    : planUsual(settings, current);
}

/** The same company keeps whose turn it is to begin. */
function openerOf(seats: Seat[], previous: SavedGame | undefined): number {
  return previous && String(previous.deal.seats) === String(seats) ? previous.deal.firstSeat : 0;
}

export function planUsual(settings: Settings, previous?: SavedGame): Plan {
  const seats = seatsOf(settings);
  const wish = {
    size: settings.size,
    seats,
    firstSeat: openerOf(seats, previous),
    replaced: previous && replacedBy(previous),
  };
  return { kind: 'deal', from: { deck: settings.deck }, wish };
}

function planKept(id: string, situation: Situation): Plan {
  const kept = situation.unfinished.find((game) => game.id === id);
  return kept ? { kind: 'resume', game: { ...kept, replaced: undefined } } : planUnasked(situation);
}

/** The tab's next game, with its size, seats and options, from another deck. */
function planNext(deck: string, { current, settings }: Situation): Plan {
  if (!current) return planUsual({ ...settings, deck });
  const wish = {
    ...copyDealOptions(current),
    practice: undefined,
    packedDeck: undefined,
    task: undefined,
  };
  return { kind: 'deal', from: { deck }, wish };
}

/** The first attempt goes on. */
function planDaily({ options }: DealLink, situation: Situation): Plan {
  const { unfinished, date, isDailyDone } = situation;
  const begun = unfinished.findLast((game) => game.daily === date);
  if (!begun) {
    const occasion = { daily: date, isRetry: isDailyDone };
    return planLinked({ options, ...dealOfDay(date) }, situation, occasion);
  }
  return planBegun(begun, { options }, situation);
}

/** Opening the link again goes on with the try that is under way. A task is played alone. */
function planTask(link: DealLink, situation: Situation): Plan {
  const { task, options } = link;
  const begun = situation.unfinished.find((game) => game.task === task && !game.practice);
  if (begun) return planBegun(begun, link, situation);
  const alone = { ...link, players: undefined, seed: undefined, rival: undefined };
  return planLinked(alone, situation, { task, options: { look: 'open', ...options } });
}

/** Like a new game, it takes the link's options and offers Undo. */
function planBegun(begun: SavedGame, { options }: DealLink, { current }: Situation): Plan {
  const replaced = current && current.id !== begun.id ? replacedBy(current) : undefined;
  return {
    kind: 'resume',
    game: { ...begun, options: { ...begun.options, ...options }, replaced },
  };
}

/** Alone, with the cards open. The deck's schedule chooses the pairs. */
function planDue(link: DealLink, situation: Situation): Plan {
  const options = { ...link.options, look: 'open' as const };
  return planLinked({ ...link, options, players: undefined }, situation, { isDue: true });
}

function planLinked(link: DealLink, situation: Situation, occasion?: Partial<DealOptions>): Plan {
  const { current, unfinished, settings } = situation;
  const { seed, hand, options, words, range, table, step, packedDeck } = link;
  // A seed or a task must give everyone the same pairs, whatever they have set.
  const usual = seed || link.task ? DEFAULT_SETTINGS : settings;
  const deck = link.deck ?? (words ? DEFAULT_DECK : usual.deck);
  const namesOwnDeck = packedDeck !== undefined || /^(own|shared)-/.test(link.deck ?? '');
  const seats = seatsOf({ ...settings, company: 'solo', ...link.players });
  const wish = {
    size: link.size ?? (namesOwnDeck ? 'whole' : usual.size),
    seats,
    firstSeat: seed ? 0 : openerOf(seats, current),
    seed,
    hand,
    options,
    packedDeck,
    rival: seats.length === 1 ? link.rival : undefined,
    replaced: current && replacedBy(current),
    isFromLink: true,
    ...occasion,
  };
  const seen = current?.deal.look || current?.isRetry ? [current, ...unfinished] : unfinished;
  const metIn = seen.filter(({ deal }) => deal.seed === seed).map(({ deal }) => deal.deck);
  return { kind: 'deal', from: { deck, words, range, table, step, packedDeck }, wish, metIn };
}

function followsSettings({ size, deal }: SavedGame, settings: Settings): boolean {
  return (
    size === settings.size &&
    deal.deck === settings.deck &&
    deal.look === settings.look &&
    String(deal.seats) === String(seatsOf(settings))
  );
}

/** Whether a game is other than the settings would deal it. One from the menu is not. */
export function differsFromSettings(game: SavedGame, settings: Settings): boolean {
  const hasExtras = game.packedDeck || Object.keys(game.options ?? {}).length > 0;
  return !game.deal.ranked || Boolean(hasExtras) || !followsSettings(game, settings);
}

/** The size of the deal after this game, as by Restart. */
export function sizeAfter(game: SavedGame, { size, deck }: Settings): SavedGame['size'] {
  const isForAnotherDeck = size === 'whole' && deck !== game.deal.deck;
  return game.isFromLink || isForAnotherDeck ? game.size : size;
}
