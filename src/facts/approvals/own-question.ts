// In "Can this be merged? If so, do it", the order takes its action from the person's own question.
import type { Sentence } from '../language/sentences.ts';
import { isVerb, withoutEnding } from './verbs.ts';
import { anyOf, holding, NEGATION, opening, plainForm } from './words.ts';

const LEAD_IN = anyOf(
  'if (?:so|yes|not|possible|\\w+ (?:is|can)) ',
  'if [^,]{1,60}, ',
  '(?:then|just|please|ok|okay|so|and),? ',
);
const GO_AHEAD = new RegExp(
  `^${LEAD_IN}{0,3}(?:(?:go ahead and )?do (?:it|that|so)|please do|go ahead|go for it|proceed)(?: now| anyway| for me|,? please){0,2}(?: and (?:tell me|let me know).*|[.!]*)$`,
);
/** These ask for knowledge or set other work, and propose no action. */
const OTHER_QUESTION = opening("(?:what|how|where|which|who|when)(?:'s)?|why(?! not)|(?:can|could|would|will) you");
const BEFORE_INNER_QUESTION = /^(?:can|could|would|will|do) you (?:\S+ ){1,3}(?:if|whether) /;
const REASON_NOT = /\b(?:reason|why) not (?:to )?|\breason (?:why )?(?:we|you) (?:can't|shouldn't) /;
const AUXILIARY = holding(
  'can|could|should|is|are|was|were|has|have|does|do|did|be|been|get|needs?|ready|safe|to|already',
);
const BEFORE_VERB = /^(?:to|i|we|you|can|should)$/;

/** The question as an order: "has the fix been pushed?" is "push the fix". Empty where it names no action. */
function asOrder(question: string): string {
  const words = question.split(' ');
  const verbAt = (at: number) => withoutEnding(words[at] ?? '', /(?:ed|able)$/);
  const isPassive = (at: number) => at > 1 && verbAt(at) !== words[at] && !/^(?:the|an?)$/.test(words[at - 1] ?? '');
  const start = words.findIndex((word, at) => isPassive(at) || (isVerb(word) && BEFORE_VERB.test(words[at - 1] ?? '')));
  const lead = words.slice(1, start).join(' ');
  if (start < 0 || NEGATION.test(lead) || /\b(?:avoid|how)\b/.test(lead)) return '';
  const isActive = BEFORE_VERB.test(words[start - 1] ?? '');
  const subject = isActive ? [] : words.slice(0, start).filter((word) => !AUXILIARY.test(word));
  const rest = words.slice(start + 1).map((word, at) => (words[start + at] === 'and' ? verbAt(start + at + 1) : word));
  return [verbAt(start), ...subject, ...rest].join(' ');
}

/** What a sentence in plain form orders after a question. Empty unless it is a bare go-ahead. */
export function orderedAfter(question: Sentence, plain: string): string {
  if (!GO_AHEAD.test(plain)) return '';
  const asked = plainForm(question.text).replace(BEFORE_INNER_QUESTION, '').replace(REASON_NOT, 'to ');
  return OTHER_QUESTION.test(asked) ? '' : asOrder(asked.slice(0, -1));
}
