import type { Moment } from '../../facts/moment.ts';

/** How many of `items`, which are in session order, are at or before `index`. */
function countUpTo(items: { at: Moment }[], index: number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((items[middle]?.at.index ?? 0) <= index) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function latestAt<Item extends { at: Moment }>(items: Item[], index: number): Item | undefined {
  return items[countUpTo(items, index) - 1];
}

export function firstAfter<Item extends { at: Moment }>(items: Item[], index: number): Item | undefined {
  return items[countUpTo(items, index)];
}

/** The latest of `items` after `from`, and at or before `to`. */
export function latestBetween<Item extends { at: Moment }>(items: Item[], from: number, to: number): Item | undefined {
  const item = latestAt(items, to);
  return item && item.at.index > from ? item : undefined;
}

/** The first `most` of `items` after `from`, and at or before `to`. */
export function between<Item extends { at: Moment }>(items: Item[], from: number, to: number, most: number): Item[] {
  const start = countUpTo(items, from);
  return items.slice(start, Math.min(start + most, countUpTo(items, to)));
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
