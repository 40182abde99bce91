// Turns a deck and the teacher's choices into the links that Share offers.
import { countPairsToDeal, listSizeChoices, type DeckCapacity } from '$lib/decks/deck';
import { packDeck } from '$lib/decks/deckLink';
import { getChecksum } from '$lib/decks/linkEncoding';
import { getContentCapacity } from '$lib/decks/ownDeck';
import { formatPairRange, selectPairRange, type PairRange } from '$lib/decks/pairRange';
import { getLearnLink, getReadyDeckId, type ReadyDeckChoice } from '$lib/decks/ready/ids';
import { createSharedDeck } from '$lib/decks/received';
import type { DeckContent } from '$lib/decks/schema';
import type { RevealChoice } from '$lib/game/deal';
import { getSizeChoice, MIN_PAIRS, type SizeChoice } from '$lib/game/sizes';
import { writeLink, type DealLink } from '$lib/session/link';
import type { ShareChoices } from './shareChoices';

/** Chat apps refuse or split a longer link. The message `longLink` names this number. */
export const MAX_CHAT_LENGTH = 2000;

/** An own deck has `deck.id`. A ready deck has `ready` instead. */
export interface DeckToShare {
  deck: DeckContent & { id?: string };
  ready?: ReadyDeckChoice;
  /** Set this if the capacity cannot be computed from `deck`. */
  capacity?: DeckCapacity;
  /** Whether the faces are drawn by code, so that the deck cannot be saved as a deck file. */
  isDrawn?: boolean;
}

/** The chosen part of a deck, and how pupils will play it. */
export interface SharedGame extends DeckToShare {
  capacity: DeckCapacity;
  /** The choices that apply. A field is absent where the deck's own default is used. */
  choices: ShareChoices;
  defaultSize: SizeChoice;
  size: SizeChoice;
  look: RevealChoice;
  lang: string;
  task?: string;
}

/**
 * A task is played alone, and face up unless the teacher chooses otherwise. Its id depends on the
 * deck, the board size and the reveal mode, so changing one of them starts a new task.
 */
export function createSharedGame(
  whole: DeckToShare,
  stored: ShareChoices,
  pageLanguage: string,
): SharedGame {
  const { round, lang = pageLanguage } = stored;
  const deck = selectPairRange(whole.deck, stored);
  const capacity = whole.capacity ?? getContentCapacity(deck);
  const choices = {
    ...stored,
    // The stored size is ignored if the deck has become too small for it.
    size: listSizeChoices(capacity).find((offered) => offered === stored.size),
    look: stored.look ?? (round ? 'open' : undefined),
    friends: round ? undefined : stored.friends,
  };
  const defaultSize = getSizeChoice(countPairsToDeal('whole', capacity));
  const { size = defaultSize, look = deck.openCards ? 'open' : 'down' } = choices;
  const shared = { ...whole, deck, capacity, choices, defaultSize, size, look, lang };
  if (!round) return shared;
  const deckId = whole.ready ? getReadyDeckId(whole.ready) : createSharedDeck(deck).id;
  return { ...shared, task: getChecksum([round, deckId, choices.size, look].join()) };
}

/** The link always names the size and the look, so that a pupil's settings cannot change them. */
export async function writeShareLink(shared: SharedGame): Promise<string> {
  const { deck, ready, size, look, lang, task } = shared;
  const { friends, calm, numbers, speak } = shared.choices;
  const deckFields = ready ? getLearnLink(ready) : { packedDeck: await packDeck(deck) };
  const players = friends && { company: 'friends' as const, friends };
  const options = { look, calm, numbers, speak };
  return writeLink({ ...deckFields, size, players, options, lang, task });
}

/** Returns a range that starts at the same pair, and whose link has at most `maxLength` characters. */
export async function findShorterRange(shared: SharedGame, maxLength: number): Promise<PairRange> {
  const { from = 1 } = shared.choices;
  let count = shared.deck.pairs.length;
  let link: string;
  do {
    count = Math.floor(count * 0.9);
    link = await writeShareLink({ ...shared, deck: selectPairRange(shared.deck, { to: count }) });
  } while (link.length > maxLength && count > MIN_PAIRS);
  return { from, to: from + count - 1 };
}

/** An own deck is named by its id, so that its photos and sounds are there too. */
export function writeWhiteboardLink({ deck, ready, size, choices }: SharedGame): string {
  const { lang, calm, speak } = choices;
  const pairs = formatPairRange(choices);
  const link: DealLink = {
    ...(ready ? getLearnLink(ready) : { deck: deck.id }),
    size,
    lang,
    players: { company: 'friends', friends: 2 },
    options: { look: 'down', numbers: true, calm, speak, whiteboard: true, pairs },
  };
  return writeLink(link);
}

export function writePrintLink({ deck, ready, choices }: SharedGame): string {
  const options = { pairs: formatPairRange(choices) };
  return `print/${writeLink({ ...(ready ?? { deck: deck.id }), options })}`;
}

/** Whether this is a loopback host name, so that a link to it will not work on another device. */
export function isLocalHost(hostname: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
