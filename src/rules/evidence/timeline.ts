import type { Moment } from '../../facts/moment.ts';

/** The latest of `items`, which are in session order, at or before `index`. */
export function latestAt<Item extends { at: Moment }>(items: Item[], index: number): Item | undefined {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((items[middle]?.at.index ?? 0) <= index) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}

/** The latest of `items` after `from`, and at or before `to`. */
export function latestBetween<Item extends { at: Moment }>(items: Item[], from: number, to: number): Item | undefined {
  const item = latestAt(items, to);
  return item && item.at.index > from ? item : undefined;
}

/** Works out what a key selects once, when it is first asked for. */
export function selections<Key, Items>(select: (key: Key) => Items): (key: Key) => Items {
  const made = new Map<Key, Items>();
  return (key) => {
    const items = made.get(key) ?? select(key);
    made.set(key, items);
    return items;
  };
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
