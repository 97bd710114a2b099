import { names } from '../../shell/arguments.ts';

/** A set of the words in lists that are written with spaces. */
export function wordSet(...lists: string[]): ReadonlySet<string> {
  return new Set(names(lists.join(' ')));
}
