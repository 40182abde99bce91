// A seed picks by index, so these lists never change.
import { textFace } from '../deck';
import type { ReadyPair } from './pairs';

/** Fewer than a deck may hold, so that each list fits the editor. */
const MOST_SUMS = 400;

export function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

const task = (question: string, answer: number): ReadyPair => [
  textFace(question),
  textFace(String(answer)),
];

/** All up to a range of 20, and beyond that an even spread for each total. */
function termsUpTo(range: number): [number, number][] {
  return span(2, range).flatMap((total) => {
    const ways = Math.min(total - 1, Math.floor(MOST_SUMS / range));
    return span(1, ways).map((way): [number, number] => {
      const first = Math.round((total * way) / (ways + 1));
      return [first, total - first];
    });
  });
}

/** One table is whole. Mixed ones start at 2 × 2: a task with a 1 in it shows its own answer. */
function factorsUpTo(range: number, only?: number): [number, number][] {
  if (only) return span(1, range).map((factor) => [factor, only]);
  return span(2, range).flatMap((table) =>
    span(2, range).map((factor): [number, number] => [factor, table]),
  );
}

export const sumsUpTo = (range: number): ReadyPair[] =>
  termsUpTo(range).map(([a, b]) => task(`${a} + ${b}`, a + b));

export const differencesUpTo = (range: number): ReadyPair[] =>
  termsUpTo(range).map(([a, b]) => task(`${a + b} − ${b}`, a));

export const productsUpTo = (range: number, table?: number): ReadyPair[] =>
  factorsUpTo(range, table).map(([a, b]) => task(`${a} × ${b}`, a * b));

export const quotientsUpTo = (range: number, table?: number): ReadyPair[] =>
  factorsUpTo(range, table).map(([a, b]) => task(`${a * b} ÷ ${b}`, a));

/** Each one way round only, so that no number is in two pairs. */
export const bondsOf = (total: number): ReadyPair[] =>
  span(0, Math.floor(total / 2)).map((part) => task(String(part), total - part));
