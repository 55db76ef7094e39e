type Cache<Key, Value> = { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown };

/** What a map holds for a key, made and stored on first use. */
export function cached<Key, Value>(map: Cache<Key, Value>, key: Key, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

/** Greedy suppression: of items that conflict, the earlier is kept. */
export function withoutConflicts<Item>(items: readonly Item[], conflict: (a: Item, b: Item) => boolean): Item[] {
  const kept: Item[] = [];
  for (const item of items) if (!kept.some((other) => conflict(item, other))) kept.push(item);
  return kept;
}
