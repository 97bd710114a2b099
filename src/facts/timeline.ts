import type { Moment } from './moment.ts';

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

/**
 * Like `latestBetween`, for what is costly to tell: gives what `find` makes of the latest item in which it finds
 * anything. Only the items asked about are examined, and a stretch that held nothing is stepped over next time.
 */
export function searchBack<Item extends { at: Moment }, Found>(
  items: Item[],
  find: (item: Item) => Found | undefined,
): (from: number, to: number) => Found | undefined {
  const finds = new Map<number, Found>();
  const emptyBackTo = new Map<number, number>();
  const holds = (position: number): boolean => {
    const item = items[position];
    const found = finds.get(position) ?? (item && find(item));
    if (found !== undefined) finds.set(position, found);
    return found !== undefined;
  };
  return (from, to) => {
    const first = countUpTo(items, from);
    const passed: number[] = [];
    let position = countUpTo(items, to) - 1;
    while (position >= first && (emptyBackTo.has(position) || !holds(position))) {
      passed.push(position);
      position = emptyBackTo.get(position) ?? position - 1;
    }
    for (const each of passed) emptyBackTo.set(each, position);
    return position >= first ? finds.get(position) : undefined;
  };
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
