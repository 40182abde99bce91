import type { Deck } from '../../decks/deck';
import type { OwnDeck } from '../../decks/model';
import { playableDeck } from '../../decks/own';
import { parseId } from '../../decks/ready/ids';
import { writeLink, type DealLink } from '../../play/link';
import { unnamedPicture } from '../decks/names';
import { loadReadyDeck, readyDeckLink } from '../decks/readyDecks';
import { siteUrl } from '../shell/urls';

/** The deck of a schedule. Undefined where it is not on this device. */
export async function studiedDeck(id: string, own?: OwnDeck): Promise<Deck | undefined> {
  if (own) return playableDeck(own, unnamedPicture);
  return parseId(id) && loadReadyDeck(id).catch(() => undefined);
}

export function studyUrl(id: string, link: DealLink): string {
  return siteUrl(writeLink({ ...readyDeckLink(id), ...link }));
}
