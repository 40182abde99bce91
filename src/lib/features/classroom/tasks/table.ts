// The teacher's side: what the results of a task say.
import { sidesOf } from '$lib/decks/own';
import type { OwnDeck } from '$lib/decks/model';
import { parseId } from '$lib/decks/ready/ids';
import { scoreOf } from '$lib/game/marks';
import type { DealLink } from '$lib/session/link';
import type { Result, Sheet } from './classBook';
import { nameKey, type Task } from './triesFormat';
import { briefName } from './tries';

const HARDEST_SHOWN = 8;

type TaskPair = Task['pairs'][number];

export interface Pupil {
  name: string;
  /** Absent where the first try was not handed in. */
  first?: number;
  best: number;
  tries: number;
  /** In the earliest try that was handed in. */
  wrong: number[];
}

const nameOf = ({ name, corrected }: Result): string => corrected ?? name;

export const pairName = ([, ...sides]: TaskPair): string => [...new Set(sides)].join(' ↔ ');

export function pupilsOf({ task, results }: Sheet, language: string): Pupil[] {
  const score = ({ wrong }: Result): number =>
    scoreOf(task.pairs.map(([pair]) => ({ pair, isRight: !wrong.includes(pair) })));
  const byName = new Map<string, Result[]>();
  for (const result of results) {
    const key = nameKey(nameOf(result));
    byName.set(key, [...(byName.get(key) ?? []), result]);
  }
  const pupils = [...byName.values()].map((own): Pupil => {
    const [earliest] = own.toSorted((a, b) => a.attempt - b.attempt);
    return {
      name: nameOf(own[0]),
      first: earliest.attempt === 1 ? score(earliest) : undefined,
      best: Math.max(...own.map(score)),
      // A second device counts from 1 again.
      tries: Math.max(own.length, ...own.map(({ attempt }) => attempt)),
      wrong: earliest.wrong,
    };
  });
  const { compare } = new Intl.Collator(language, { numeric: true });
  return pupils.sort((a, b) => compare(a.name, b.name));
}

/** Worst first, each with the number of pupils who got it wrong. */
export function hardestOf(task: Task, pupils: Pupil[]): { pair: TaskPair; count: number }[] {
  return task.pairs
    .map((pair) => ({ pair, count: pupils.filter(({ wrong }) => wrong.includes(pair[0])).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, HARDEST_SHOWN);
}

/** Whoever has the new name already is the same pupil, and takes its spelling. */
export function renamed(sheet: Sheet, old: string, corrected: string): Sheet {
  const keys = [old, corrected].map(nameKey);
  const results = sheet.results.map((each) =>
    keys.includes(nameKey(nameOf(each))) ? { ...each, corrected } : each,
  );
  return { ...sheet, results };
}

/** A deck with the name of a task is its deck, even if a part was shared or it has been edited. */
const isDeckOf = (deck: OwnDeck, task: Task): boolean => task.title.startsWith(deck.name);

/** Where an own deck has these pairs now. */
function placesIn(deck: OwnDeck, task: Task, wanted: TaskPair[]): number[] {
  const names = deck.pairs.map((pair) =>
    sidesOf(pair).map((side) => briefName(typeof side === 'string' ? { name: side } : side)),
  );
  return wanted.flatMap(([place, ...sides]) => {
    const same = names.findIndex((own, at) => {
      // Pictures without any name are known only by their place.
      const isKnown = own.some(Boolean) || (deck.name === task.title && at === place);
      return isKnown && own.every((name, side) => !name || name === sides[side]);
    });
    if (same >= 0) return same;
    // A corrected pair is the only one with its other side.
    const holders = sides.map((name) => [...names.keys()].filter((at) => names[at].includes(name)));
    return holders.find(({ length }) => length === 1 && isDeckOf(deck, task)) ?? [];
  });
}

/** Deals these pairs from the deck here that has most of them, if there is one. */
export function practiceOf(task: Task, wanted: TaskPair[], decks: OwnDeck[]): DealLink | undefined {
  const ready = parseId(task.deck);
  if (ready) return { ...ready, practice: wanted.map(([place]) => place) };
  return decks
    .toSorted((a, b) => Number(isDeckOf(b, task)) - Number(isDeckOf(a, task)))
    .map((deck) => ({ deck: deck.id, practice: placesIn(deck, task, wanted) }))
    .sort((a, b) => b.practice.length - a.practice.length)
    .find((link) => link.practice.length);
}
