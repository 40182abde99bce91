import { absoluteUrl, siteUrl } from '$lib/ui/urls';
import type { Terms } from '../choices';
import type { DeckCapacity } from '$lib/decks/deck';
import type { Ready } from '$lib/decks/ready/ids';
import { packDeck } from '$lib/decks/share/deckLink';
import { writeLink } from '$lib/session/link';
import type { DeckContent } from '$lib/decks/model';

/** An own deck, which has an id, or a ready deck with the parts of its link. */
export interface Shared {
  deck: DeckContent & { id?: string };
  ready?: Ready;
  /** Where its content alone does not tell. */
  reach?: DeckCapacity;
  /** No deck file can hold its faces. */
  isDrawn?: boolean;
}

export async function linkTo({ deck, ready }: Shared, terms: Terms): Promise<string> {
  const { size, friends, lang, task, options } = terms;
  const named = ready ?? { packedDeck: await packDeck(deck) };
  const players = friends && { company: 'friends' as const, friends };
  return absoluteUrl(writeLink({ ...named, size, players, options, lang, task }));
}

export function printAddress({ deck, ready }: Shared, { from, to }: Terms): string {
  const part = from || to ? `&pairs=${from ?? ''}-${to ?? ''}` : '';
  return siteUrl(`print/${writeLink(ready ?? { deck: deck.id })}${part}`);
}
