import { countOccurrences } from '$lib/game/deal';

type Test<Item> = (item: Item, index: number) => unknown;

/** Returns the share of items that pass the test, from 0 to 1. */
export function getShare<Item>(items: readonly Item[], test: Test<Item>): number {
  return items.length && items.filter(test).length / items.length;
}

export const isMostly = <Item>(items: readonly Item[], test: Test<Item>): boolean =>
  getShare(items, test) > 0.5;

/** If several values are equally common, returns the smallest. */
export function findMostCommon<Value extends number | string>(values: Value[]): Value | undefined {
  return [...countOccurrences(values)].sort(
    (a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1),
  )[0]?.[0];
}

/** Whether a few values repeat often, as in a column of categories. */
export const isRepetitive = (values: readonly string[]): boolean =>
  values.length > 2 && new Set(values).size * 2 <= values.length;
