// Gives an id to a deck that arrives in a link, file or backup, and compares it with stored decks.
import { hash } from '../game/random';
import { createDeckId, getDeckKind } from './kind';
import { getDeckContent, getDeckOptions, getSideKey, getSideText, normalizeText } from './ownDeck';
import type { DeckContent, OwnDeck, Pair, Side } from './schema';

/** This hash is part of stored ids, so the same content must give the same hash in every release. */
function hashContent(content: DeckContent): string {
  const { name, languages, pairs, twoBacks, equalAnswers, instruction, openCards } = content;
  // `twoBacks` is older than the other options. When it is the only one, it is hashed as `true`.
  const options = equalAnswers || instruction || openCards ? getDeckOptions(content) : twoBacks;
  const sides = pairs.map((pair) =>
    pair.map((side) =>
      typeof side === 'string'
        ? side
        : [side.picture, side.name, ...[side.icon, side.sound, side.isWritten].filter(Boolean)],
    ),
  );
  const text = JSON.stringify([name, languages, sides, ...(options ? [options] : [])]);
  return [1, 2].map((salt) => (hash(text, salt) >>> 0).toString(36)).join('');
}

export function isSameDeck(a: DeckContent, b: DeckContent): boolean {
  return a.name === b.name && hashContent(a) === hashContent(b);
}

/** The id is a hash of the content, so a deck that arrives twice is stored once. */
export function createSharedDeck(content: DeckContent): OwnDeck {
  const id = createDeckId('shared', hashContent(content));
  return { id, revision: 0, ...getDeckContent(content) };
}

/** Skips decks that are already stored. A different deck with a stored deck's id gets a new id. */
export function listDecksToAdd(
  incoming: readonly OwnDeck[],
  stored: readonly OwnDeck[],
): OwnDeck[] {
  const storedById = new Map(stored.map((deck) => [deck.id, deck]));
  return incoming.flatMap((deck) => {
    const existing = storedById.get(deck.id);
    if (!existing) return [deck];
    const copy = { ...deck, id: createDeckId('own', hashContent(deck)) };
    return isSameDeck(existing, deck) || storedById.has(copy.id) ? [] : [copy];
  });
}

/** Returns the stored deck with this content, or else a new deck with an unused id. */
export function resolveReceivedDeck(
  content: DeckContent,
  stored: readonly OwnDeck[],
): { own: OwnDeck; isSaved: boolean } {
  const received = createSharedDeck(content);
  // A teacher who opens their own link plays their own deck, and is not offered a second copy.
  const same = stored.find((deck) => isSameDeck(deck, received));
  if (same) return { own: same, isSaved: true };
  // The id is taken if the user saved this deck earlier and then edited it.
  const isIdTaken = stored.some(({ id }) => id === received.id);
  const id = isIdTaken ? createDeckId('shared') : received.id;
  return { own: { ...received, id }, isSaved: false };
}

/** A newer version may correct a word's case, or replace the word with a picture of that name. */
const getWord = (side: Side): string => normalizeText(getSideText(side)) || getSideKey(side);
const listPairWords = (pair: Pair): string[] => [...new Set(pair.map(getWord))].sort();

/** Returns the share of the copy's pairs that are in the deck with both sides, and with any side. */
function measureOverlap(copy: DeckContent, deck: DeckContent): { full: number; partial: number } {
  const deckPairs = deck.pairs.map(listPairWords);
  const pairKeys = new Set(deckPairs.map((words) => words.join('\n')));
  const deckWords = new Set(deckPairs.flat());
  const copyPairs = copy.pairs.map(listPairWords);
  const getShare = (test: (words: string[]) => boolean): number =>
    copyPairs.filter(test).length / copyPairs.length;
  return {
    full: getShare((words) => pairKeys.has(words.join('\n'))),
    partial: getShare((words) => words.some((word) => deckWords.has(word))),
  };
}

/**
 * Finds the stored deck that is an earlier version of this one. Links carry no id, so the content
 * decides: the same name with mostly the same pairs, or a new name with exactly the same pairs.
 */
export function findOutdatedCopy(
  deck: DeckContent,
  stored: readonly OwnDeck[],
): OwnDeck | undefined {
  const receivedId = createSharedDeck(deck).id;
  function getSimilarity(copy: OwnDeck): number {
    const { full, partial } = measureOverlap(copy, deck);
    const isEarlierVersion =
      normalizeText(copy.name) === normalizeText(deck.name)
        ? full >= 0.5 && partial > 0.5
        : full === 1 && copy.pairs.length === deck.pairs.length;
    return isEarlierVersion ? full : 0;
  }
  // A link never updates a deck made on this device, or the copy that was saved from that link.
  return stored
    .filter(({ id }) => getDeckKind(id) === 'shared' && id !== receivedId)
    .map((copy) => ({ copy, similarity: getSimilarity(copy) }))
    .sort((a, b) => b.similarity - a.similarity)
    .find(({ similarity }) => similarity > 0)?.copy;
}
