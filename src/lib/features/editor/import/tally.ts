type Test<Item> = (item: Item, index: number) => unknown;

/** From 0 to 1: how many of these pass a test. */
export function shareOf<Item>(items: readonly Item[], test: Test<Item>): number {
  return items.length && items.filter(test).length / items.length;
}

export const isMostly = <Item>(items: readonly Item[], test: Test<Item>): boolean =>
  shareOf(items, test) > 0.5;

/** The commonest of these; the smallest where several are as common. */
export function commonest<Value extends number | string>(values: Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))[0]?.[0];
}

/** Whether a few values come again and again, as those of a category do. */
export const isRepetitive = (values: readonly string[]): boolean =>
  values.length > 2 && new Set(values).size * 2 <= values.length;
