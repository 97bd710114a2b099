import type { Topic } from '../../facts/delegations/topic.ts';

/** What shows which task a round was for. */
export interface Traces {
  files: Set<string>;
  /** The prompts to those who built, and to those who validated. */
  orders: Topic[];
  checks: Topic[];
}

/** A task's number settles it. Without one, the files and each side's prompts have a vote, where they are known. */
export function isSameTask(earlier: Traces, later: Traces): boolean {
  const [before, after] = [numberOf(earlier), numberOf(later)];
  if (before && after) return before === after;
  return (
    fileVote(earlier.files, later.files) +
      wordVote(earlier.orders, later.orders) +
      wordVote(earlier.checks, later.checks) >=
    0
  );
}

function numberOf({ orders, checks }: Traces): string | null {
  return [...orders, ...checks].find(({ number }) => number)?.number ?? null;
}

function fileVote(earlier: Set<string>, later: Set<string>): number {
  if (earlier.size === 0 || later.size === 0) return 0;
  return [...later].some((path) => earlier.has(path)) ? 1 : -1;
}

function wordVote(earlier: Topic[], later: Topic[]): number {
  if (later.some(({ isAnotherTry }) => isAnotherTry)) return 1;
  const [before, after] = [wordsOf(earlier), wordsOf(later)];
  if (before.size === 0 || after.size === 0) return 0;
  const shared = [...after].filter((word) => before.has(word)).length;
  return shared * 2 > Math.min(before.size, after.size) ? 1 : -1;
}

const wordsOf = (topics: Topic[]) => new Set(topics.flatMap(({ words }) => words));
