import { anyOf } from '../../input/any-of.ts';
import { splitSentences } from './sentences.ts';

const FINISHED = '(?:done|completed?|finished|implemented|ready|in place|good to go)';
const DONE = anyOf(
  [
    String.raw`^\W{0,4}(?:all |everything )?${FINISHED}(?:\s?[^\w\s]|$)`,
    String.raw`(?:\b(?:is|are|been|am)|'s|'m) (?:(?:now|all|fully) ){0,2}${FINISHED}\b`,
    String.raw`\b(?:work|task|implementation|feature|fix|changes?) ${FINISHED}\b`,
    String.raw`\bI(?: have|'ve)? (?:finished|completed)\b`,
    String.raw`\b(?:ready (?:to (?:merge|ship)|for (?:review|merge))|all set|everything works)\b`,
  ],
  'i',
);
const NOT_YET = /\b(?:not|once|when|until|after|if|before|almost|nearly|partly|partially|will)\b|n't|\?$/i;
const ABOUT_THE_CHECK =
  /\b(?:validation|review|verification|check|report) (?:is |has been )?(?:now )?(?:done|complete|finished|ready)/i;
const LEFT_OPEN = anyOf(
  [
    String.raw`\b(?:unresolved|outstanding|remains?|remaining|except|unfixed)\b`,
    String.raw`\bstill (?:open|fail|report|flag|need|has|not)`,
    String.raw`(?:\bnot|n't) (?:yet |been )?(?:fix|address|resolve|re-?validate)`,
    String.raw`\b(?:but|however|though|although)\b.{0,60}\b(?:validat|review|issue|problem)`,
    String.raw`\b(?:validator|validation|reviewer|review) (?:found|flagged|reported|raised|failed|rejected)\b`,
  ],
  'i',
);
const NOTHING_OPEN = /\b(?:no|nothing|none)\b/i;

/** The sentence in which a message says that the work is done; null too if the message tells of what was found. */
export function saysDone(message: string): string | null {
  const sentences = splitSentences(message);
  if (sentences.some(({ own }) => LEFT_OPEN.test(own) && !NOTHING_OPEN.test(own))) return null;
  return sentences.find(({ own }) => DONE.test(own) && !NOT_YET.test(own) && !ABOUT_THE_CHECK.test(own))?.text ?? null;
}
