import { groupBy } from '../input/group.ts';
import type { Group } from './digest.ts';

/** Findings of one rule and type with one remedy, which is then said once. */
export interface Topic {
  rule: string;
  type: string;
  remedy: string;
  groups: Group[];
}

/** In the order of the first finding of each. */
export function topicsOf(groups: Group[]): Topic[] {
  const alike = groupBy(groups, ({ rule, first }) => [rule, first.type, first.remedy].join('\n'));
  return [...alike.values()].map((some) => {
    const [{ rule, first }] = some;
    return { rule, type: first.type, remedy: first.remedy, groups: some };
  });
}
