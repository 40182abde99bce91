// The teacher's part of a task: what the class page computes from the collected results.
import { getBothSides } from '$lib/decks/ownDeck';
import { parseReadyDeckId } from '$lib/decks/ready/ids';
import type { OwnDeck } from '$lib/decks/schema';
import { getPercentRight } from '$lib/game/verdicts';
import type { DealLink } from '$lib/session/link';
import type { PupilResult, TaskResults } from './classBook';
import { shortenSideName } from './tries';
import { getNameKey, type Task } from './triesFormat';

const MAX_HARDEST_PAIRS = 8;

/** A pair's index in the deck when the task was shared, followed by the names of its sides. */
type TaskPair = Task['pairs'][number];

export interface PupilSummary {
  name: string;
  /** Absent if the first try was not handed in. */
  firstScore?: number;
  bestScore: number;
  tries: number;
  /** The deck indexes of the pairs that were wrong in the earliest try that was handed in. */
  wrong: number[];
}

const getPupilName = ({ name, corrected }: PupilResult): string => corrected ?? name;

export const formatPair = ([, ...sides]: TaskPair): string => [...new Set(sides)].join(' ↔ ');

export function summarizePupils({ task, results }: TaskResults, language: string): PupilSummary[] {
  const getScore = ({ wrong }: PupilResult): number =>
    getPercentRight(task.pairs.map(([pair]) => ({ pair, isRight: !wrong.includes(pair) })));
  const byName = new Map<string, PupilResult[]>();
  for (const result of results) {
    const key = getNameKey(getPupilName(result));
    byName.set(key, [...(byName.get(key) ?? []), result]);
  }
  const pupils = [...byName.values()].map((tries): PupilSummary => {
    const [earliest] = tries.toSorted((a, b) => a.attempt - b.attempt);
    return {
      name: getPupilName(tries[0]),
      firstScore: earliest.attempt === 1 ? getScore(earliest) : undefined,
      bestScore: Math.max(...tries.map(getScore)),
      // `attempt` restarts at 1 on another device, so its highest value may miss some tries.
      tries: Math.max(tries.length, ...tries.map(({ attempt }) => attempt)),
      wrong: earliest.wrong,
    };
  });
  const { compare } = new Intl.Collator(language, { numeric: true });
  return pupils.sort((a, b) => compare(a.name, b.name));
}

/** Returns the pairs that most pupils got wrong, each with the number of those pupils. */
export function findHardestPairs(
  task: Task,
  pupils: PupilSummary[],
): { pair: TaskPair; count: number }[] {
  return task.pairs
    .map((pair) => ({ pair, count: pupils.filter(({ wrong }) => wrong.includes(pair[0])).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_HARDEST_PAIRS);
}

/** If another pupil already has the corrected name, the two are merged under that spelling. */
export function renamePupil(
  taskResults: TaskResults,
  oldName: string,
  corrected: string,
): TaskResults {
  const keys = [oldName, corrected].map(getNameKey);
  const results = taskResults.results.map((each) =>
    keys.includes(getNameKey(getPupilName(each))) ? { ...each, corrected } : each,
  );
  return { ...taskResults, results };
}

/** Compares only the start of the title, because sharing part of a deck appends the range. */
const isTaskDeck = (deck: OwnDeck, task: Task): boolean => task.title.startsWith(deck.name);

/** Returns the current indexes of a task's pairs in a deck that may have been edited since. */
function findPairIndexes(deck: OwnDeck, task: Task, pairs: TaskPair[]): number[] {
  const names = deck.pairs.map((pair) =>
    getBothSides(pair).map((side) =>
      shortenSideName(typeof side === 'string' ? { name: side } : side),
    ),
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
