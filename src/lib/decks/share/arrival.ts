import { newSeed } from '../../game/random';
import type { DeckContent, OwnDeck, Pair, Side } from '../model';
import { folded, isSameDeck, sideKey, receivedDeck } from '../own';

/** The deck to play or keep: the same one that is here already, or one whose id is free. */
export function arrivalOf(
  content: DeckContent,
  kept: readonly OwnDeck[],
): { own: OwnDeck; isKept: boolean } {
  const received = receivedDeck(content);
  // Whoever tries their own link plays their own deck, and is offered no second copy.
  const same = kept.find((deck) => isSameDeck(deck, received));
  if (same) return { own: same, isKept: true };
  // Keeping it must not overwrite a copy that was kept before and edited since.
  const isTaken = kept.some(({ id }) => id === received.id);
  return { own: isTaken ? { ...received, id: `shared-${newSeed()}` } : received, isKept: false };
}

/** A word that has become a picture of the same name is still that word. */
const wordOf = (side: Side): string => sideKey((typeof side !== 'string' && side.name) || side);
const wordsOf = (pair: Pair): string[] => [...new Set(pair.map(wordOf))].sort();

/** The shares of the copy's pairs that the deck holds unchanged, and holds a side of. */
function overlap(copy: DeckContent, deck: DeckContent): { whole: number; partly: number } {
  const theirs = deck.pairs.map(wordsOf);
  const pairs = new Set(theirs.map((words) => words.join('\n')));
  const sides = new Set(theirs.flat());
  const ours = copy.pairs.map(wordsOf);
  return {
    whole: ours.filter((words) => pairs.has(words.join('\n'))).length / ours.length,
    partly: ours.filter((words) => words.some((word) => sides.has(word))).length / ours.length,
  };
}

/**
 * The received deck that this one corrects. A link has no id, so content decides: the same name
 * and mostly the same pairs, or a new name on the very same pairs.
 */
export function correctedCopy(deck: DeckContent, kept: readonly OwnDeck[]): OwnDeck | undefined {
  const original = receivedDeck(deck).id;
  const likeness = (copy: OwnDeck): number => {
    const { whole, partly } = overlap(copy, deck);
    const isCorrected =
      folded(copy.name) === folded(deck.name)
        ? whole >= 0.5 && partly > 0.5
        : whole === 1 && copy.pairs.length === deck.pairs.length;
    return isCorrected ? whole : 0;
  };
  // A deck made here is nobody's copy, and the link that a copy came from corrects nothing.
  return kept
    .filter(({ id }) => id.startsWith('shared-') && id !== original)
    .map((copy) => ({ copy, likeness: likeness(copy) }))
    .sort((a, b) => b.likeness - a.likeness)
    .find(({ likeness }) => likeness > 0)?.copy;
}
