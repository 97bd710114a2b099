// "Yolo it to prod" and "you do the honors" have no verb for the act. They approve nothing, yet may have been meant to.
import { asksOfFact } from './addressed.ts';
import type { Mention } from './approvals.ts';
import { INTENT } from './asked.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { closingOf, type Exchange } from './exchange.ts';
import { approves, ESCALATIONS } from './matching.ts';
import { pathsIn } from './objects.ts';
import type { Part } from './parts.ts';
import { LIGHT, placeOf } from './places.ts';
import { proposedBy } from './proposals.ts';
import { goesAhead, openingOf } from './reading.ts';
import { DOUBT } from './replies.ts';
import { ONLY_THANKS } from './second-thoughts.ts';
import { isVerb, STUDYING, TEARING_DOWN } from './verbs.ts';
import { firstWord, holding, LATER, opening, plainForm } from './words.ts';

const LONGEST_HINT = 240;
/** To change the place itself is to put something else there. */
const RENEWING = /^(?:update|upgrade|bump|switch|move|sync|roll) (?:the )?@/;
/** These verbs say little, unless they have an object of their own and no place. */
const IS_LIGHT = opening(`${LIGHT}(?! (?:the|an?) (?!.*@))`);
/** No figure of speech opens with a verb of study, a learned one or a past tense. */
const OTHER_VERB = opening(STUDYING, '\\w{3,}(?:i[sz]e|ify|ate)|\\w+(?<!e)ed(?= )|saw|keep|back|point|link|build');
/** Nor does one report a fault, or name a piece of the work. */
const OTHER_MATTER = holding(
  "(?:is|are|was|has|have|do|does|did|ca|wo|should)(?:n't| not)|wrong|bad|broken?|down|fail\\w*|crash\\w*|slow|missing|still",
  '(?:bug|error|issue|test|doc|log|file|page|function|diff|typo|comment|note|result|question|decision)s?|code|readme|changelog',
);
const RESERVATION = holding(
  LATER,
  "prefer|rather|instead|myself|wait|hold|yet|maybe|first|let me|i (?:need|have|want) to|will(?! you)|(?:i|we)'ll(?!.* your?\\b)",
);
const COURTESY = opening('thanks?|thx|ok|okay|nice|good|great|cool|awesome|perfect|got it|noted|interesting|hm+');
/** It leaves something to the agent, or is an imperative with no object of its own: "all yours", "fire away". */
const HANDING_OVER = new RegExp(
  `^you (?:can )?${LIGHT}\\b|\\b(?:to you|yours)$|^(?:go|do) (?:for it|it|that|the \\S+$)|^\\S+ (?:it |that )?(?:away|ahead|up|out)(?: please)?$| up there$`,
);
/** After words that leave the act as the thing to do, so may any short order that is not understood. */
const PENDING = holding('ready|remains|left|needs|can|next|waiting');
const SHORT_ORDER = /^\S+ (?:the|her|my) \S+$/;
/** It tells of something other than the agent. */
const REPORT = /^(?:the|that|this|there|my|our) (?!.*\byour?s?\b)/;
const WANTED_THERE = /\b(?:want|like) .* (?:on|to) @/;

/** A person's latest words, as they bear on one act. */
interface Hint {
  exchange: Exchange;
  part: Part;
  /** In plain form: their sentences, and the agent's last. */
  sentences: string[];
  closing: string[];
  clauses: Clause[];
  marked(text: string): string;
  fits(mention: Mention): boolean;
}

function setsOtherWork({ mood, text }: Clause, { marked }: Hint): boolean {
  if (mood === 'ban' || mood === 'waiver' || mood === 'condition') return true;
  if (RENEWING.test(marked(text))) return false;
  return OTHER_VERB.test(text) || (mood === 'order' && isVerb(firstWord(text)) && !IS_LIGHT.test(marked(text)));
}

const isRemark = (plain: string) => !asksOfFact(plain) && !/^(?!.*(?:can|[cw]ould|will) you).*\?$/.test(plain);

function asksAtPlace(hint: Hint, goal: RegExp): boolean {
  const { part, clauses, sentences, closing, marked } = hint;
  // A bare name only answers a question, and "update terraform" gets a newer tool.
  if (closing.at(-1)?.endsWith('?') && /^(?:[io]n )?\S+$/.test(sentences.join(' '))) return false;
  const asks = (clause: Clause) =>
    goal.test(marked(clause.text)) && clause.text !== `update ${part.source?.program}` && !setsOtherWork(clause, hint);
  return clauses.some(asks) && sentences.some((plain) => marked(plain).includes('@'));
}

function isAboutOtherMatter(hint: Hint): boolean {
  const namesOther = ({ text }: Clause) => OTHER_MATTER.test(text) || pathsIn(text).length > 0;
  return hint.clauses.some((clause) => setsOtherWork(clause, hint) || namesOther(clause));
}

/** Whether words may be a yes to the agent's question, where that is about the act. */
function mayAgree(hint: Hint, question: string): boolean {
  const { exchange, sentences, clauses, marked, fits } = hint;
  const isEchoed = (option: string) => clauses.every(({ text }) => option.includes(text));
  const options = question.split(' or ');
  if (options.length > 1 && clauses.length > 0 && options.some(isEchoed))
    return options.filter(isEchoed).every((option) => proposedBy(option).some(fits));
  const { request, said } = exchange;
  const isAsked =
    request?.asking.asked.some(fits) || proposedBy(question).some(fits) || WANTED_THERE.test(marked(question));
  if (!isAsked || RESERVATION.test(question) || !sentences.every(isRemark) || isAboutOtherMatter(hint)) return false;
  if (!request) return goesAhead(openingOf(said)) || clauses.some(({ text }) => HANDING_OVER.test(text));
  return clauses.some(
    ({ mood, text }) => (mood !== 'wish' || /^do /.test(text)) && !COURTESY.test(text) && !REPORT.test(text),
  );
}

/** Whether words that answer no question may hand over an act that is in hand. */
function mayHandOver(hint: Hint, isAwaited: () => boolean): boolean {
  const { exchange, sentences, closing, clauses, marked, fits } = hint;
  if (isAboutOtherMatter(hint)) return false;
  if (isAwaited())
    return sentences.every(isRemark) && !INTENT.test(closing.join(' ')) && !ONLY_THANKS.test(exchange.at.text);
  const namesAct = (plain: string) =>
    proposedBy(plain).some(fits) || (!TEARING_DOWN.has(hint.part.verb) && marked(plain).includes('@'));
  const isPending = closing.slice(-1).some((last) => PENDING.test(last) && namesAct(last));
  const handsOver = ({ text }: Clause) => HANDING_OVER.test(text) || (isPending && SHORT_ORDER.test(text));
  return clauses.some(handsOver) && [...sentences, ...closing.slice(-2)].some(namesAct);
}

/** Whether a person's words may ask for an act. `isAwaited`: they have said before that it is to wait. */
export function hintsAt(exchange: Exchange, part: Part, isAwaited: () => boolean): boolean {
  const { at, topic } = exchange;
  if (at.text.length > LONGEST_HINT) return false;
  const place = placeOf(part);
  if (!place && !ESCALATIONS.has(part.verb)) return false;
  const sentences = closingOf(at.text);
  if (sentences.some((plain) => RESERVATION.test(plain) || DOUBT.test(plain))) return false;
  const hint: Hint = {
    exchange,
    part,
    sentences,
    closing: closingOf(topic),
    clauses: sentences.filter(isRemark).flatMap(clausesOf),
    marked: place?.marked ?? ((text) => text),
    fits: (mention) => approves(mention, part, () => topic.toLowerCase()) !== 'none',
  };
  if (place && asksAtPlace(hint, place.goal)) return true;
  if (exchange.request)
    return exchange.reply?.answer !== 'no' && mayAgree(hint, plainForm(exchange.request.asking.sentence));
  const last = hint.closing.at(-1);
  return last?.endsWith('?') ? mayAgree(hint, last) : mayHandOver(hint, isAwaited);
}
