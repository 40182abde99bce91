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

export function getPracticeUrl(id: string, link: DealLink): string {
  return getSiteUrl(writeLink({ ...getReadyDeckLink(id), ...link }));
}
