import { cached } from '../../geometry';

/** Sorts by the first of these that differs, the least first. */
export const byKeys =
  <Item>(keysOf: (item: Item) => readonly (number | string)[]) =>
  (a: Item, b: Item): number => {
    const others = keysOf(b);
    for (const [at, key] of keysOf(a).entries()) if (key !== others[at]) return key < others[at] ? -1 : 1;
    return 0;
  };

export function groupedBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) cached(groups, keyOf(item), (): Item[] => []).push(item);
  return groups;
}

/** The same for two coaches' ids in either order. */
export const pairOf = (ids: readonly string[]): string => JSON.stringify(ids.toSorted());
