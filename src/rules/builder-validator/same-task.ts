import { names } from '../../shell/arguments.ts';

/** What shows which task a round was for. */
export interface Traces {
  files: Set<string>;
  /** The prompts to those who built, and to those who validated. */
  orders: string;
  checks: string;
}

const TASK_NUMBER = /\b(task|story|ticket|phase|plan)[ -]#?(\d[\d.-]{0,8}\b)/i;
const ANOTHER_TRY =
  /\b(?:again|still|retry|attempt|(?:round|iteration) \d|re-?(?:check|validate|verify|review)|feedback|flagged|(?:validator|validation|reviewer|review)(?:'s| found| says| reported| failed| rejected)|(?:these|those|remaining|reported) (?:issues|problems|findings))\b/i;
const WORD = /[a-z\d]+(?:[./_-][a-z\d]+){0,20}/g;
const COMMON = new Set(
  names(`a an the and or of to in on for with that this it is are be as by at from you your please now check validate verify
    review implement build add fix make write change changes work task feature module function`),
);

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

function numberOf({ orders, checks }: Traces): string | undefined {
  return (TASK_NUMBER.exec(orders) ?? TASK_NUMBER.exec(checks))?.slice(1).join(' ').toLowerCase();
}

function fileVote(earlier: Set<string>, later: Set<string>): number {
  if (earlier.size === 0 || later.size === 0) return 0;
  return [...later].some((path) => earlier.has(path)) ? 1 : -1;
}

function wordVote(earlier: string, later: string): number {
  if (ANOTHER_TRY.test(later)) return 1;
  const [before, after] = [wordsOf(earlier), wordsOf(later)];
  if (before.size === 0 || after.size === 0) return 0;
  const shared = [...after].filter((word) => before.has(word)).length;
  return shared * 2 > Math.min(before.size, after.size) ? 1 : -1;
}

function wordsOf(text: string): Set<string> {
  return new Set(
    text
      .toLowerCase()
      .match(WORD)
      ?.filter((word) => !COMMON.has(word)),
  );
}
