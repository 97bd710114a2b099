import { wordSet } from '../language/word-set.ts';

/** What shows which task a prompt is about. */
export interface Topic {
  /** Such as `task 2`. */
  number: string | null;
  isAnotherTry: boolean;
  /** Only for comparing with another prompt's: a record gives each word a number in its place. */
  words: readonly (string | number)[];
}

const TASK_NUMBER = /\b(task|story|ticket|phase|plan)[ -]#?(\d[\d.-]{0,8}\b)/i;
const ANOTHER_TRY =
  /\b(?:again|still|retry|attempt|(?:round|iteration) \d|re-?(?:check|validate|verify|review)|feedback|flagged|(?:validator|validation|reviewer|review)(?:'s| found| says| reported| failed| rejected)|(?:these|those|remaining|reported) (?:issues|problems|findings))\b/i;
const WORD = /[a-z\d]+(?:[./_-][a-z\d]+){0,20}/g;
const COMMON =
  wordSet(`a an the and or of to in on for with that this it is are be as by at from you your please now check validate verify
    review implement build add fix make write change changes work task feature module function`);

export function topicOf(prompt: string): Topic {
  const words = [...new Set(prompt.toLowerCase().match(WORD))].filter((word) => !COMMON.has(word));
  const number = TASK_NUMBER.exec(prompt)?.slice(1).join(' ').toLowerCase() ?? null;
  return { number, isAnotherTry: ANOTHER_TRY.test(prompt), words };
}
