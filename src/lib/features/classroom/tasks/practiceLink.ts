// Finds a task's pairs in the teacher's decks, so that the class can practise the hardest ones.
import { getBothSides, getSideText } from '$lib/decks/ownDeck';
import { parseReadyDeckId } from '$lib/decks/ready/ids';
import type { OwnDeck } from '$lib/decks/schema';
import type { DealLink } from '$lib/session/link';
import { shortenSideName, type Task, type TaskPair } from './task';

/** Compares only the start of the title, because sharing part of a deck appends the range. */
const isTaskDeck = (deck: OwnDeck, task: Task): boolean => task.title.startsWith(deck.name);

/** Returns the current indexes of a task's pairs in a deck that may have been edited since. */
function findPairIndexes(deck: OwnDeck, task: Task, pairs: TaskPair[]): number[] {
  const names = deck.pairs.map((pair) =>
    getBothSides(pair).map((side) => shortenSideName({ name: getSideText(side) })),
  );
  return pairs.flatMap(([indexWhenShared, ...sides]) => {
    const matchIndex = names.findIndex((deckSides, index) => {
      // A pair of unnamed pictures can only be identified by its index.
      const isIdentifiable =
        deckSides.some(Boolean) || (deck.name === task.title && index === indexWhenShared);
      return isIdentifiable && deckSides.every((name, side) => !name || name === sides[side]);
    });
    if (matchIndex >= 0) return matchIndex;
    // If one side was edited, the other side identifies the pair, provided that it is unique.
    const indexesBySide = sides.map((name) =>
      [...names.keys()].filter((index) => names[index].includes(name)),
    );
    return indexesBySide.find(({ length }) => length === 1 && isTaskDeck(deck, task)) ?? [];
  });
}

/** Returns a link to practise these pairs, from the local deck that has most of them. */
export function createPracticeLink(
  task: Task,
  pairs: TaskPair[],
  decks: OwnDeck[],
): DealLink | undefined {
  const ready = parseReadyDeckId(task.deck);
  if (ready) return { ...ready, practice: pairs.map(([indexWhenShared]) => indexWhenShared) };
  return decks
    .toSorted((a, b) => Number(isTaskDeck(b, task)) - Number(isTaskDeck(a, task)))
    .map((deck) => ({ deck: deck.id, practice: findPairIndexes(deck, task, pairs) }))
    .sort((a, b) => b.practice.length - a.practice.length)
    .find((link) => link.practice.length);
}
