// In "Can this be merged? If so, do it", the order takes its action from the person's own words before it.
import { isVerb, withoutEnding } from './verbs.ts';
import { anyOf, holding, NEGATION, opening } from './words.ts';

const LEAD_IN = anyOf(
  'if (?:so|yes|not|possible|\\w+ (?:is|can)) ',
  'if [^,]{1,60}, ',
  '(?:then|just|please|ok|okay|so|and),? ',
);
const DO_IT = '(?:do (?:it|that|so)|please do|go ahead|go for it|proceed)';
const SIGN = new RegExp(DO_IT);
const GO_AHEAD = new RegExp(
  `(?:^|[,;:?] | [-–] |—| (?=(?:and|if (?:so|not|yes)|so|then|just),? ))${LEAD_IN}{0,4}((?:can |could )?you (?:please )?)?(?:go ahead and )?${DO_IT}` +
    '(?: now| anyway| for me| if so|,? please){0,2}(?:,? (?:and (?:tell me|let me know)|otherwise|if not)\\b.*|[.!?]*)$',
);
/** These ask for knowledge or set other work, and propose no action. */
const OTHER_QUESTION = opening("(?:what|how|where|which|who|when)(?:'s)?|why|(?:can|could|would|will) you");
const QUESTION = /\?$|^(?:can|could|should|is|are|has|have|did|does|do (?:i|we|you)|why) /;
const BEFORE_INNER_QUESTION = /^.{0,80}\b(?:check|see|verify|confirm|find out|know|tell me) (?:if|whether) /;
/** A negation that urges the action: "why not merge it", "hasn't it been merged". */
const URGING = /\b(?:reason|why) not (?:to )?|\breason (?:why )?(?:we|you) (?:can't|shouldn't) |^(?:why )?\w+n't /;
const AUXILIARY = holding(
  'can|could|should|is|are|was|were|has|have|does|do|did|be|been|get|needs?|ready|safe|to|already',
);
const BEFORE_VERB = /^(?:to|i|we|you|can|can't|cannot|should)$/;

/** Some words as an order: "has the fix been pushed" is "push the fix". Empty where they name no action. */
function asOrder(question: string, mayBeDenied: boolean): string {
  const words = question.split(' ');
  const verbAt = (at: number) => withoutEnding(words[at] ?? '', /(?:ed|able)$/);
  const isPassive = (at: number) => at > 1 && verbAt(at) !== words[at] && !/^(?:the|an?)$/.test(words[at - 1] ?? '');
  const start = words.findIndex((word, at) => isPassive(at) || (isVerb(word) && BEFORE_VERB.test(words[at - 1] ?? '')));
  const lead = words.slice(1, start).join(' ');
  if (start < 0 || (!mayBeDenied && NEGATION.test(lead)) || /\b(?:avoid|how)\b/.test(lead)) return '';
  const isActive = BEFORE_VERB.test(words[start - 1] ?? '');
  const subject = isActive ? [] : words.slice(0, start).filter((word) => !AUXILIARY.test(word));
  const rest = words.slice(start + 1).map((word, at) => (words[start + at] === 'and' ? verbAt(start + at + 1) : word));
  return [verbAt(start), ...subject, ...rest].join(' ');
}

/** What a bare go-ahead at the end of a sentence orders. It and the sentences before it are in plain form. */
export function orderedByGoAhead(plain: string, earlier: () => string[]): string {
  const match = SIGN.test(plain) ? GO_AHEAD.exec(plain) : null;
  if (!match) return '';
  // "You do it" hands over what the person will not do, and "if so" reaches back past a remark.
  const isHandedOver = match[1] !== undefined;
  const question = [...earlier(), ...plain.slice(0, match.index).split(/[,;] /)]
    .filter(Boolean)
    .slice(/\bif /.test(match[0]) ? -2 : -1)
    .findLast((words) => isHandedOver || QUESTION.test(words) || BEFORE_INNER_QUESTION.test(words));
  const asked = (question ?? '').replace(BEFORE_INNER_QUESTION, 'is ').replace(URGING, 'to ');
  return OTHER_QUESTION.test(asked) ? '' : asOrder(asked.replace(/[.!?]{1,9}$/, ''), isHandedOver);
}
