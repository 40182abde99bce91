import type { Deck } from '$lib/decks/deck';
import type { OwnDeck } from '$lib/decks/schema';
import { createPlayableDeck } from '$lib/decks/ownDeck';
import { parseReadyDeckId } from '$lib/decks/ready/ids';
import { writeLink, type DealLink } from '$lib/session/link';
import { formatUnnamedPicture } from '$lib/decks/names';
import { loadReadyDeck, getReadyDeckLink } from '$lib/decks/ready/load';
import { getSiteUrl } from '$lib/ui/urls';

/** Returns the deck that a schedule belongs to, or undefined if it is not on this device. */
export async function loadScheduledDeck(id: string, own?: OwnDeck): Promise<Deck | undefined> {
  if (own) return createPlayableDeck(own, formatUnnamedPicture);
  return parseReadyDeckId(id) && loadReadyDeck(id).catch(() => undefined);
}

/**
 * Returns the message key of the button that deals the due pairs. It reads "Today's words" only if
 * the cards show words, and "Today's practice" for numbers, single letters and pictures.
 */
export function getDueButtonKey({ pairs }: Deck): 'title' | 'practice' {
  const hasWords = pairs.flat().some(({ kind, name }) => kind === 'text' && /\p{L}{2}/u.test(name));
  return hasWords ? 'title' : 'practice';
}

export function getPracticeUrl(id: string, link: DealLink): string {
  return getSiteUrl(writeLink({ ...getReadyDeckLink(id), ...link }));
}
