import { groupBy } from '../input/group.ts';

export interface Count {
  name: string;
  count: number;
}

/** The most frequent first. */
export function countsOf(names: string[]): Count[] {
  return [...groupBy(names, (name) => name)]
    .map(([name, { length }]) => ({ name, count: length }))
    .sort((a, b) => b.count - a.count);
}
