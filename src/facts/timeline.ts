import type { Moment } from './moment.ts';

type Timed = Moment | { at: Moment };

const indexOf = (item: Timed): number => ('at' in item ? item.at : item).index;

/** How many of `items`, which are in session order, are at or before `index`. */
function countUpTo(items: Timed[], index: number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (indexOf(items[middle] as Timed) <= index) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function latestAt<Item extends { at: Moment }>(items: Item[], index: number): Item | undefined {
  const count = countUpTo(items, index);
  return count > 0 ? items[count - 1] : undefined;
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
export function between<Item extends Timed>(items: Item[], from: number, to: number, most = Infinity): Item[] {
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
