// "Yolo it to prod" names an act only by its place.
import { splitSentences } from '../language/sentences.ts';
import { asksOfFact } from './addressed.ts';
import { clausesOf } from './clauses.ts';
import { closingOf, type Exchange } from './exchange.ts';
import { REGISTRY } from './paraphrases.ts';
import type { Part } from './parts.ts';
import { goesAhead, openingOf } from './reading.ts';
import { DOUBT } from './replies.ts';
import { isVerb } from './verbs.ts';
import { holding, LATER_DAY, plainForm } from './words.ts';

export const LONGEST_HINT = 240;
/** The place, written `@`, opens the clause or is where work goes. In "the npm version" it is only a kind of thing. */
const GOAL = /(?:^|\b(?:to|on|onto|into|do|update|(?:same|thing|again) for) (?:the )?)@(?! (?:version|build|fix))/;
/** What people call the place of an act, beside its command's own words, and how a request for the act names it. */
const PLACES: Partial<Record<string, [place: RegExp, goal: RegExp]>> = {
  publish: [holding(REGISTRY), GOAL],
  release: [holding(REGISTRY, '(?<=on )github'), GOAL],
  deploy: [holding('prod|production|cloudflare|aws|azure|gcp|k8s|cluster'), GOAL],
  merge_pull_request: [holding('pr|mr|pull request'), /@ (?:can )?(?:go|in|go in)$/],
};
/** Words that move work, point at it or hurry it. Any other word may give a clause another sense: "prod logs". */
const MOVING = 'go|goes|do|gets?|put|push|send|throw|make|take|update|upload|have|be|can|should|needs?|want|i|we|you';
const WORK = '@|it|this|that|them|one|thing|same|new|latest|version|build|image|fix|changes|the|a|\\d+\\.[\\d.]+';
const WAY = '(?:on|in)?to|on|in|for|with|there|up|out|off|over|ahead|now|next|time|too|please|today|asap|again';
const EMPTY = new RegExp(`^(?:${MOVING}|${WORK}|${WAY})$`);
/** Any thing may be carried, by any verb that has no other known sense, and in any manner. */
const CARRIED = /^(?:get|put|push|send|throw) (?:\S+ ){1,4}(?=(?:on)?to )| with the .*| is good to(?= go)/;
const CARRYING = /^(\S+) (?:it|this|that) (?=(?:on|to|onto) )/;
/** Other ways to say "update". */
const RENEWING =
  /^(?:(?:bring|get|catch) (?=.* (?:up|in sync)\b)|bump |upgrade |switch |move |sync |refresh )(.{1,30}?) (?:up|in sync|over|(?:on)?to|with)\b.*/;
const OTHER_WORK = /^(?:fix|build|verify|repro\w*|confirm|debug|compare|point|link|keep|leave|see|saw|\w+(?<!ne)ed) /;
export const RESERVATION = holding(LATER_DAY, "myself|(?:i|we)(?:'ll| will)|wait|hold|yet");
const OFFERING = /^(?:(?:do you )?want|would you like|shall i|should i|may i|can i)(?: me to)? (.+)\?$/;
const WORD = /@|(?:(?<![\w-])(?!v\d)|(?<=\bv)(?=\d))\w(?:[\w./'-]*\w)?/g;

/** Whether a person's words ask for something at the place of an act, or with its tool, and say nothing else of it. */
export function asksAtPlace(exchange: Exchange, { verb, names, source }: Part): boolean {
  const [place, goal] = PLACES[verb ?? ''] ?? [];
  if (!place || !goal) return false;
  const given = [...names, source?.program, ...(source?.args ?? [])].join(' ').toLowerCase();
  const own = given.match(WORD)?.filter((word) => /\d/.test(word) || !(isVerb(word) || EMPTY.test(word)));
  const marked = (text: string) =>
    (text.replace(place, '@').match(WORD) ?? []).map((word) => (own?.includes(word) ? '@' : word)).join(' ');
  const sentences = sentencesOf(exchange);
  const remarks = sentences.filter((plain) => !asksOfFact(plain) && !/^(?!.*c(?:an|ould) you).*\?$/.test(plain));
  const clauses = remarks.flatMap(clausesOf);
  return clauses.some(({ mood, text }, at) => {
    if (mood === 'ban' || mood === 'waiver' || mood === 'condition' || OTHER_WORK.test(text)) return false;
    const plain = text.replace(RENEWING, 'update $1');
    // That gets a newer version of the tool.
    if (plain === `update ${source?.program}`) return false;
    const rest = marked(plain.replace(CARRIED, '').replace(CARRYING, (all, head) => (isVerb(head) ? all : '')));
    if (!rest.split(' ').every((word) => EMPTY.test(word))) return false;
    if (rest.includes('@')) return goal.test(rest);
    // "Go for it" is about the remark beside it, unless other work is in hand.
    if (goal !== GOAL || exchange.request || !/^(?:go|do|get|make|send) /.test(text)) return false;
    const isAlone = clauses.every((other, index) => index === at || other.mood === 'statement');
    return isAlone && (text.endsWith(' there') ? sentences : remarks).some((each) => marked(each).includes('@'));
  });
}

/** In plain form. A yes to "Do you want it on PyPI?" says as much, and a bare name only answers a question. */
function sentencesOf({ at, said, topic }: Exchange): string[] {
  const plain = plainForm(at.text);
  if (RESERVATION.test(plain) || DOUBT.test(plain)) return [];
  const ending = topic.slice(-LONGEST_HINT).trimEnd();
  const question = ending.endsWith('?') ? plainForm(splitSentences(ending).at(-1)?.text ?? '') : '';
  const offer = question && goesAhead(openingOf(said)) && OFFERING.exec(question)?.[1];
  if (offer) return RESERVATION.test(offer) ? [] : [offer];
  if (question && /^(?:[io]n )?\S+$/i.test(at.text.trim())) return [];
  return closingOf(at.text);
}
