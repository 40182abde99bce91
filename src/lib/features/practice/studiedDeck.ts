import type { Deck } from '$lib/decks/deck';
import type { OwnDeck } from '$lib/decks/model';
import { playableDeck } from '$lib/decks/own';
import { parseId } from '$lib/decks/ready/ids';
import { writeLink, type DealLink } from '$lib/session/link';
import { unnamedPicture } from '$lib/decks/names';
import { loadReadyDeck, readyDeckLink } from '$lib/decks/ready/load';
import { siteUrl } from '$lib/ui/urls';

/** The deck of a schedule. Undefined where it is not on this device. */
export async function studiedDeck(id: string, own?: OwnDeck): Promise<Deck | undefined> {
  if (own) return playableDeck(own, unnamedPicture);
  return parseId(id) && loadReadyDeck(id).catch(() => undefined);
}

export function studyUrl(id: string, link: DealLink): string {
  return siteUrl(writeLink({ ...readyDeckLink(id), ...link }));
}
