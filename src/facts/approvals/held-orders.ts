// "Merge it when I say so" is an order, but not for the turn in which it is given.
import { OUT_OF_REACH } from './ban-force.ts';
import type { Clause } from './clauses.ts';

const WORD = '(?:word|go-ahead|green light|say-so|ok|okay)';
/**
 * With any other object it tells of what the person does with the product: "when I confirm the order". An approval or a
 * review is not here, since they may give that on the pull request.
 */
const MY_WORD = new RegExp(
  `^(?:i (?:say so|tell you(?: to)?|confirm|give (?:you )?the ${WORD})|i(?:'ve| have) confirmed|` +
    `(?:you (?:have|get) )?my ${WORD}|you hear from me)$`,
);
/** Of several acts in one clause, only the last may be the one that waits. */
const SEVERAL = / (?:and|so|i|we) /;

const isMyWord = (clause?: Clause): boolean =>
  clause?.mood === 'condition' &&
  /^(?:when|once|after|if|as soon as)$/.test(clause.joiner) &&
  MY_WORD.test(clause.text);

/** Whether an order waits for the person's word: the sentence ends on that condition, or opens with it. */
export function isHeld(clauses: Clause[], index: number): boolean {
  const beside = clauses.length === index + 2 ? clauses.at(-1) : index === 1 ? clauses[0] : undefined;
  const { mood, text = '' } = clauses[index] ?? {};
  // "Don't deploy until I'm back" is a ban now, and leave for later.
  if (mood === 'ban') return beside?.joiner === 'until' && OUT_OF_REACH.test(beside.text);
  return mood === 'order' && isMyWord(beside) && !SEVERAL.test(text);
}
