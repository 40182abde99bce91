import { withoutAccents } from '$lib/decks/faces/vocabulary';
import type { OwnDeck } from '$lib/decks/model';
import { folded } from '$lib/decks/own';

const plain = (text: string): string => withoutAccents(folded(text));

function textOf({ name, pairs }: OwnDeck): string {
  const sides = pairs.flat().map((side) => (typeof side === 'string' ? side : side.name));
  return plain([name, ...sides].join(' '));
}

/** The decks that have each word of the query in their name or on a card, latest first. */
export function found(decks: readonly OwnDeck[], query: string): OwnDeck[] {
  const words = plain(query).split(' ');
  const hasAll = (text: string): boolean => words.every((word) => text.includes(word));
  return decks
    .filter((deck) => !query || hasAll(textOf(deck)))
    .sort((a, b) => b.revision - a.revision);
}
