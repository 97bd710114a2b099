// "Yolo it to prod" and "you do the honors" have no verb for the act. They approve nothing, yet may have been meant to.
import { asksOfFact } from './addressed.ts';
import type { Mention } from './approvals.ts';
import { INTENT } from './asked.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { closingOf, type Exchange } from './exchange.ts';
import { approves } from './matching.ts';
import { pathsIn } from './objects.ts';
import { MOVING, REGISTRY, WORK } from './paraphrases.ts';
import type { Part } from './parts.ts';
import { proposedBy } from './proposals.ts';
import { goesAhead, openingOf } from './reading.ts';
import { DOUBT } from './replies.ts';
import { ONLY_THANKS } from './second-thoughts.ts';
import { isVerb, STUDYING } from './verbs.ts';
import { anyOf, firstWord, holding, opening, plainForm } from './words.ts';

const LONGEST_HINT = 240;
const PRODUCTION = '(?:prod|production)(?: site| servers?| env\\w*| cluster)?|live (?:site|app)';
/** The acts that may be hinted at, and what people call the place of each, beside its command's own words. */
const PLACES: Partial<Record<string, RegExp | null>> = {
  publish: holding(`${REGISTRY}(?: package)?`),
  release: holding(REGISTRY, '(?<=on )github'),
  deploy: holding(PRODUCTION, 'cloudflare|aws|azure|gcp|k8s|cluster'),
  merge_pull_request: holding('pr|mr|pull request'),
  force_push: null,
  skip_hooks: null,
  destroy_infrastructure: null,
  drop_database: null,
};
const WORD = /@|(?:(?<![\w-])(?!v\d)|(?<=\bv)(?=\d))\w(?:[\w./'-]*\w)?/g;
const LIGHT = `(?:${MOVING.replaceAll(' ', '|')}|do|have|bring|throw)`;
/** The place, written `@`, is what a clause acts on, or where work goes. In "the prod logs" it is only a kind of thing. */
const AT_PLACE = new RegExp(
  `^${anyOf(
    '(?:\\S+ (?:sure )?)?(?<!\\b(?:on|in) )',
    `(?:\\S+ ){0,2}${WORK} (?:(?:needs to|can|goes|go|up|out|over|straight) ){0,3}(?:on|(?:on|in)?to) `,
    `${LIGHT} (?:\\S+ ){0,4}(?:on)?to |.*same .*for `,
  )}(?:the )?@(?:$| (?:up|over|(?:on)?to|in|with|for|as|please|now|today|asap|too|next|again|needs|should|(?<=sure @ )\\w+)\\b)`,
);
const GOES_IN = /@ (?:can |is good to )?(?:go|in|go in)$/;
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
  "tomorrow|later|next week|weekend|\\w+(?<!to)day|myself|wait|hold|yet|maybe|first|let me|i (?:need|have|want) to|will(?! you)|(?:i|we)'ll(?!.* your?\\b)",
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
}

function setsOtherWork({ mood, text }: Clause, { marked }: Hint): boolean {
  if (mood === 'ban' || mood === 'waiver' || mood === 'condition') return true;
  if (RENEWING.test(marked(text))) return false;
  return OTHER_VERB.test(text) || (mood === 'order' && isVerb(firstWord(text)) && !IS_LIGHT.test(marked(text)));
}

const isRemark = (plain: string) => !asksOfFact(plain) && !/^(?!.*(?:can|[cw]ould|will) you).*\?$/.test(plain);

/** Words with `@` for each name of the place of an act, or of its tool. */
function marking({ names, source, verb }: Part): (text: string) => string {
  const place = PLACES[verb ?? ''];
  if (!place) return (text) => text;
  const given = [...names, source?.program, ...(source?.args ?? [])].join(' ').toLowerCase();
  const own = given.match(WORD)?.filter((word) => /\d/.test(word) || (word.length > 2 && !isVerb(word)));
  return (text) =>
    (text.replace(place, '@').match(WORD) ?? []).map((word) => (own?.includes(word) ? '@' : word)).join(' ');
}

function asksAtPlace(hint: Hint): boolean {
  const { part, clauses, closing, marked } = hint;
  const goal = part.verb === 'merge_pull_request' ? GOES_IN : AT_PLACE;
  // A bare name only answers a question, and "update terraform" gets a newer tool.
  const isName = (text: string) =>
    (closing.at(-1)?.endsWith('?') && /^(?:[io]n )?\S+$/.test(hint.sentences.join(' '))) ||
    text === `update ${part.source?.program}`;
  return clauses.some(
    (clause) => goal.test(marked(clause.text)) && !isName(clause.text) && !setsOtherWork(clause, hint),
  );
}

/** Words that are about nothing else may hand over an act that is in hand. */
function handsOver(hint: Hint, isAwaited: () => boolean): boolean {
  const { exchange, part, sentences, closing, clauses, marked } = hint;
  const isOther = (clause: Clause) =>
    setsOtherWork(clause, hint) || OTHER_MATTER.test(clause.text) || pathsIn(clause.text).length > 0;
  if (clauses.some(isOther) || exchange.reply?.answer === 'no') return false;
  const fits = (mention: Mention) => approves(mention, part, () => exchange.topic.toLowerCase()) !== 'none';
  const telling = clauses.filter(({ text }) => !COURTESY.test(text));
  const last = closing.at(-1) ?? '';
  if (exchange.request || last.endsWith('?')) {
    const asked = plainForm(exchange.request?.asking.sentence ?? last);
    const isAsked =
      exchange.request?.asking.asked.some(fits) || proposedBy(asked).some(fits) || WANTED_THERE.test(marked(asked));
    const agrees = exchange.request
      ? telling.some(({ mood, text }) => (mood !== 'wish' || /^do /.test(text)) && !REPORT.test(text))
      : goesAhead(openingOf(exchange.said)) || telling.some(({ text }) => HANDING_OVER.test(text));
    return isAsked && agrees && !RESERVATION.test(asked) && sentences.every(isRemark);
  }
  if (isAwaited())
    return (
      sentences.every(isRemark) && !closing.some((plain) => INTENT.test(plain)) && !ONLY_THANKS.test(exchange.at.text)
    );
  const namesAct = (plain: string) => proposedBy(plain).some(fits) || marked(plain).includes('@');
  const isPending = PENDING.test(last) && namesAct(last);
  return (
    telling.some(({ text }) => HANDING_OVER.test(text) || (isPending && SHORT_ORDER.test(text))) &&
    [...sentences, ...closing.slice(-2)].some(namesAct)
  );
}

/** Whether a person's words may ask for an act. `isAwaited`: they have said before that it is to wait. */
export function hintsAt(exchange: Exchange, part: Part, isAwaited: () => boolean): boolean {
  const { at, topic } = exchange;
  if (PLACES[part.verb ?? ''] === undefined || at.text.length > LONGEST_HINT) return false;
  const sentences = closingOf(at.text);
  if (sentences.some((plain) => RESERVATION.test(plain) || DOUBT.test(plain))) return false;
  const clauses = sentences.filter(isRemark).flatMap(clausesOf);
  const hint = { exchange, part, sentences, closing: closingOf(topic), clauses, marked: marking(part) };
  return asksAtPlace(hint) || handsOver(hint, isAwaited);
}
