import { clipped, LIMITS, type DeckContent } from '$lib/decks/model';
import { receivedDeck } from '$lib/decks/own';
import { checksumOf } from '$lib/decks/share/packing';
import type { PlayOptions } from '$lib/session/savedGame';
import { DEFAULT_SETTINGS } from '$lib/features/players/settingsFormat';
import type { Choices } from './share/shareChoices';
import type { PageGame } from './webPage';

/** What the class gets: the teacher's choices, with what follows from them. */
export interface Terms extends Pick<
  Choices,
  'from' | 'to' | 'size' | 'friends' | 'lang' | 'passMark'
> {
  options: PlayOptions;
  task?: string;
  scan?: PageGame['scan'];
}

/** A part is a deck of its own, which names its pairs. */
export function partOf(deck: DeckContent, choices: Choices): DeckContent {
  const { from = 1, to = Infinity } = choices;
  const pairs = deck.pairs.slice(from - 1, to);
  if (pairs.length === deck.pairs.length) return deck;
  const range = ` (${from}–${from + pairs.length - 1})`;
  return { ...deck, pairs, name: clipped(deck.name, LIMITS.nameLength - range.length) + range };
}

/** Takes a ready deck by its id. A task is played alone, and other pairs or cards make another. */
export function termsOf(choices: Choices, deck: DeckContent | string): Terms {
  const { from, to, size, friends, lang, passMark, round, calm, numbers, speak } = choices;
  const look = choices.look ?? (round ? 'open' : undefined);
  const { scanning: mode = 'off', scanPace: pace = DEFAULT_SETTINGS.scanPace } = choices;
  const scan = mode === 'off' ? undefined : { mode, pace };
  const terms = { from, to, size, lang, passMark, scan, options: { look, calm, numbers, speak } };
  if (!round) return { ...terms, friends };
  const id = typeof deck === 'string' ? deck : receivedDeck(deck).id;
  return { ...terms, task: checksumOf([round, id, size, look].join()) };
}

/** Whether an address with this host name leads each device to itself. */
export function isLocalHost(hostname: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
