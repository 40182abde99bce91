// What the class page computes from a table: a row for each pupil, and figures for the class.
import { getPercentRight } from '$lib/game/verdicts';
import type { ClassTable, PupilResult } from './classFormat';
import { getRowId } from './classTable';
import { getNameKey, type Task, type TaskPair } from './task';

const MAX_HARDEST_PAIRS = 8;

export interface PupilRow {
  id: string;
  name: string;
  /** The pupil whose name the row shows. A joined row has several pupils. */
  namedPupil: string;
  isJoined: boolean;
  /** Whether another row has the same name. */
  hasSameName: boolean;
  /** Absent if the first try was not handed in. */
  firstScore?: number;
  bestScore: number;
  tries: number;
  /** The deck indexes of the pairs that were wrong in the earliest try that was handed in. */
  wrong: number[];
  /** The earliest try comes first. */
  results: PupilResult[];
}

export function getScore({ pairs }: Task, { wrong }: Pick<PupilResult, 'wrong'>): number {
  return getPercentRight(pairs.map(([pair]) => ({ pair, isRight: !wrong.includes(pair) })));
}

function groupResults(
  results: PupilResult[],
  getKey: (result: PupilResult) => string,
): Map<string, PupilResult[]> {
  const groups = new Map<string, PupilResult[]>();
  for (const result of results) {
    groups.set(getKey(result), [...(groups.get(getKey(result)) ?? []), result]);
  }
  return groups;
}

/** The highest `attempt` also counts the tries that were not handed in. */
const countTries = (results: PupilResult[]): number =>
  Math.max(results.length, ...results.map(({ attempt }) => attempt));

function createRow(task: Task, id: string, arrived: PupilResult[]): PupilRow {
  const results = arrived.toSorted((a, b) => a.attempt - b.attempt);
  const byPupil = groupResults(arrived, ({ pupil }) => pupil);
  const ownResults = byPupil.get(id) ?? byPupil.get(arrived[0].pupil)!;
  const [latest] = ownResults.toSorted((a, b) => b.nameVersion - a.nameVersion);
  return {
    id,
    name: latest.corrected ?? latest.name,
    namedPupil: latest.pupil,
    isJoined: byPupil.size > 1,
    hasSameName: false,
    firstScore: results[0].attempt === 1 ? getScore(task, results[0]) : undefined,
    bestScore: Math.max(...results.map((result) => getScore(task, result))),
    tries: [...byPupil.values()].reduce((sum, each) => sum + countTries(each), 0),
    wrong: results[0].wrong,
    results,
  };
}

/** Returns the rows, sorted by name. */
export function listRows({ task, results }: ClassTable, language: string): PupilRow[] {
  const rows = [...groupResults(results, getRowId)].map(([id, own]) => createRow(task, id, own));
  const keys = rows.map(({ name }) => getNameKey(name));
  const isRepeated = (key: string): boolean => keys.indexOf(key) !== keys.lastIndexOf(key);
  const { compare } = new Intl.Collator(language, { numeric: true });
  return rows
    .map((row, index) => ({ ...row, hasSameName: isRepeated(keys[index]) }))
    .sort((a, b) => compare(a.name, b.name));
}

/** Returns the rounded mean of the rows that have this score, or undefined if none has. */
export function getAverage(rows: PupilRow[], kind: 'firstScore' | 'bestScore'): number | undefined {
  const scores = rows.flatMap((row) => row[kind] ?? []);
  const sum = scores.reduce((total, score) => total + score, 0);
  return scores.length ? Math.round(sum / scores.length) : undefined;
}

export const countRight = (rows: PupilRow[], [index]: TaskPair): number =>
  rows.filter(({ wrong }) => !wrong.includes(index)).length;

/** Returns the pairs that most pupils got wrong. */
export function findHardestPairs({ pairs }: Task, rows: PupilRow[]): TaskPair[] {
  return pairs
    .filter((pair) => countRight(rows, pair) < rows.length)
    .sort((a, b) => countRight(rows, a) - countRight(rows, b))
    .slice(0, MAX_HARDEST_PAIRS);
}
