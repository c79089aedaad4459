/** One way to tell that an imported row is a stored record. */
export interface Likeness<Item> {
  /** What the two must share. Nothing, where the item lacks it. */
  shared(item: Item): unknown;
  /** Chooses among the first records that share it, which come in their stored order. `count` is how many share it. */
  pick(row: Item, candidates: Item[], count: number): Item | undefined;
}

/**
 * Gives rows their records, by the surest likeness first. No two rows get one record. A row is compared with at most
 * `maxCandidates`, so that a file full of one name still takes linear time.
 */
export function matchRows<Item>(
  rows: Item[],
  records: Item[],
  likenesses: Likeness<Item>[],
  maxCandidates: number,
): Map<Item, Item> {
  const matches = new Map<Item, Item>();
  for (const likeness of likenesses) {
    if (matches.size === Math.min(rows.length, records.length)) break;
    const keyOf = (item: Item): string | undefined => JSON.stringify(likeness.shared(item) || undefined);
    const taken = new Set(matches.values());
    // Each group is in reverse, so that taking its first record is cheap.
    const groups = new Map<string | undefined, Item[]>();
    for (const record of records.filter((one) => !taken.has(one)).reverse()) {
      const key = keyOf(record);
      if (key && !groups.get(key)?.push(record)) groups.set(key, [record]);
    }
    for (const row of rows.filter((one) => !matches.has(one))) {
      const group = groups.get(keyOf(row)) ?? [];
      const record = likeness.pick(row, group.slice(-maxCandidates).reverse(), group.length);
      if (!record) continue;
      matches.set(row, record);
      group.splice(group.lastIndexOf(record), 1);
    }
  }
  return matches;
}
