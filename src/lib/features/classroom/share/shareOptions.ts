import type { DeckCapacity } from '$lib/decks/deck';
import { packDeck } from '$lib/decks/deckLink';
import { getChecksum } from '$lib/decks/linkEncoding';
import { getLearnLink, type ReadyDeckChoice } from '$lib/decks/ready/ids';
import { createSharedDeck } from '$lib/decks/received';
import { truncate, LIMITS, type DeckContent } from '$lib/decks/schema';
import { DEFAULT_SETTINGS } from '$lib/features/players/settingsFormat';
import { writeLink } from '$lib/session/link';
import type { PlayOptions } from '$lib/session/savedGame';
import { getAbsoluteUrl, getSiteUrl } from '$lib/ui/urls';
import type { PageGame } from '../export/webPage';
import type { ShareChoices } from './shareChoices';

/** An own deck has `deck.id`. A ready deck has `ready` instead. */
export interface DeckToShare {
  deck: DeckContent & { id?: string };
  ready?: ReadyDeckChoice;
  /** Set this if the capacity cannot be computed from `deck`. */
  capacity?: DeckCapacity;
  /** Whether the faces are drawn by code, so that the deck cannot be saved as a deck file. */
  isDrawn?: boolean;
}

/** The teacher's choices with defaults applied, as links and exports need them. */
export interface ShareOptions extends Pick<
  ShareChoices,
  'from' | 'to' | 'size' | 'friends' | 'lang' | 'passMark'
> {
  options: PlayOptions;
  task?: string;
  scan?: PageGame['scan'];
}

/** Returns the pairs `from` to `to` as a deck whose name ends in that range. */
export function selectPairRange(deck: DeckContent, choices: ShareChoices): DeckContent {
  const { from = 1, to = Infinity } = choices;
  const pairs = deck.pairs.slice(from - 1, to);
  if (pairs.length === deck.pairs.length) return deck;
  const range = ` (${from}–${from + pairs.length - 1})`;
  return { ...deck, pairs, name: truncate(deck.name, LIMITS.nameLength - range.length) + range };
}

/**
 * `deck` is an own deck's content or a ready deck's id. A task is always played alone. Its id
 * depends on the deck, the board size and the reveal mode, so changing one starts a new task.
 */
export function resolveShareOptions(
  choices: ShareChoices,
  deck: DeckContent | string,
): ShareOptions {
  const { from, to, size, friends, lang, passMark, round, calm, numbers, speak } = choices;
  const look = choices.look ?? (round ? 'open' : undefined);
  const { scanning: mode = 'off', scanPace: pace = DEFAULT_SETTINGS.scanPace } = choices;
  const scan = mode === 'off' ? undefined : { mode, pace };
  const options = { look, calm, numbers, speak };
  const shareOptions = { from, to, size, lang, passMark, scan, options };
  if (!round) return { ...shareOptions, friends };
  const id = typeof deck === 'string' ? deck : createSharedDeck(deck).id;
  return { ...shareOptions, task: getChecksum([round, id, size, look].join()) };
}

export async function createShareLink(
  { deck, ready }: DeckToShare,
  shareOptions: ShareOptions,
): Promise<string> {
  const { size, friends, lang, task, options } = shareOptions;
  const deckFields = ready ? getLearnLink(ready) : { packedDeck: await packDeck(deck) };
  const players = friends && { company: 'friends' as const, friends };
  return getAbsoluteUrl(writeLink({ ...deckFields, size, players, options, lang, task }));
}

export function getPrintUrl({ deck, ready }: DeckToShare, { from, to }: ShareOptions): string {
  const rangeQuery = from || to ? `&pairs=${from ?? ''}-${to ?? ''}` : '';
  return getSiteUrl(`print/${writeLink(ready ?? { deck: deck.id })}${rangeQuery}`);
}

/** Whether this is a loopback host name, so that a link to it will not work on another device. */
export function isLocalHost(hostname: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
