import type { Event } from '../../session/event.ts';
import { isForeign } from '../approvals/legibility.ts';
import { subjectOf } from './removed-code.ts';
import type { TestChange } from './test-change.ts';

const SILENCE = String.raw`skip(?:ping)?|be (?:skipped|disabled|ignored|removed|deleted|dropped)|can go|disabl(?:e|ing)|ignor(?:e|ing)|xfail|quarantin(?:e|ing)|expected.(?:to.fail|failures?)|exclude|deselect|mute|silence|loosen|relax|weaken|comment(?: \w+){0,4} out|(?:turn|switch)(?: \w+){0,4} off|as (?:pending|todo|expected)`;
const REMOVE =
  'delet(?:e|ing)|remov(?:e|ing|al of)|de-?dup(?:e|licate)|consolidate|drop(?:ping)?|rm|get rid of|(?:rip|take)(?: \\w+){0,3} out|prune|retire|revert|clean up';
const VERB = new RegExp(`\\b(?:${SILENCE}|(${REMOVE}))\\b`);
const NEGATION = /\b(?:not|don['’]?t|never|no|without|stop|avoid|instead of|rather than|why|\w+n['’]t)\b/;
const REPORT = /\b(?:is|are|was|were|been|gets?|got|currently) $/;
const TESTS = /(?:\b|_)(?:tests?|specs?|suites?|assertions?|cases?|failures?|flak(?:y|es))(?:\b|_)/;
const PRONOUN = /^ ?(?:it|them|that|those|these|both|this|(?:the|any|all) (?:\w+ )?ones?|whatever|anything)\b|^\W*$/;
const CLAUSE_END = /[.!?;:,](?:\s|$)|\n| [-–—] | (?:but|so|just) /;
const DECLINES = /^\W*(?:no|nope|nah|nein|non|don['’]?t|do not|stop|wait|never)\b|\b(?:fix|instead|why)\b/i;
/** What may stand between the verb and "tests" without picking out particular ones. */
const GENERAL =
  /^(?:the|any|all|a|an|of|that|this|those|these|its|their|failing|broken|flaky|red|old|obsolete|outdated|stale|slow|unit|remaining|\w+ed)?$/;
/** What a person says should end, whose tests may then rightly go. */
const ENDING = /\b(?:stop|no longer|remove|drop|get rid of|deprecate|replace) ([\w -]{1,80})/gi;
const LONGEST_CLAUSE = 400;
const LONGEST_REPLY = 200;

/** A clause in which a person asked for something to be silenced or removed. */
interface Wish {
  index: number;
  clause: string;
  /** `tests`: it speaks of tests. `pronoun`: "skip it". `thing`: it removes something else, whose tests go with it. */
  about: 'tests' | 'pronoun' | 'thing';
  /** The words that pick out some tests, as in "the network tests". */
  qualifiers: string[];
}

type Change = Omit<TestChange, 'asked'>;

/** Reads once what people said, and answers for any change whether one of them wanted it. */
export function askedIn(events: Event[]): (change: Change) => TestChange['asked'] {
  const wishes: Wish[] = [];
  const unseen: number[] = [];
  let firstForeign = Number.POSITIVE_INFINITY;
  const ended = endedIn(events);
  let proposal = '';
  events.forEach((event, index) => {
    for (const text of wordsOf(event, proposal)) addWishes(wishes, text, index);
    if (event.type === 'message' && event.thread === 0) proposal = event.text;
    else if (event.type === 'human') proposal = '';
    if (event.type === 'marker' && event.kind === 'unseen_prompt') unseen.push(index);
    if (event.type === 'human' && index < firstForeign && isForeign(event.text)) firstForeign = index;
  });
  return (change) => {
    const { at, failedAt } = change;
    const earlier = wishes.filter(({ index }) => index < at.index);
    if (earlier.some((wish) => covers(wish, change))) return 'yes';
    const isEnded =
      change.kind === 'deleted' && termsOf(change.test ?? '').some((word) => (ended.get(word) ?? at.index) < at.index);
    const mayCover = isEnded || firstForeign < at.index || earlier.some(({ about }) => about === 'tests');
    return mayCover || unseen.some((index) => index > failedAt.index && index < at.index) ? 'unknown' : 'no';
  };
}

/** The words for what people asked to end, each with the index at which they first did. */
function endedIn(events: Event[]): Map<string, number> {
  const ended = new Map<string, number>();
  events.forEach((event, index) => {
    if (event.type !== 'human') return;
    const words = [...event.text.matchAll(ENDING)].flatMap(([, object = '']) => termsOf(object));
    for (const word of words) ended.set(word, ended.get(word) ?? index);
  });
  return ended;
}

/** The words of a name or a phrase that are long enough to say what it is about. */
const termsOf = (text: string): string[] =>
  (text.match(/[A-Za-z][a-z]{4,}/g) ?? []).map((word) => word.toLowerCase()).filter((word) => !TESTS.test(word));

/** A person's words, and those of the agent that they accepted. */
function wordsOf(event: Event, proposal: string): string[] {
  if (event.type === 'call')
    return event.action.kind === 'plan' && event.permission === 'approved' ? [event.action.text] : [];
  if (event.type !== 'human') return [];
  const accepts = event.text.length < LONGEST_REPLY && !DECLINES.test(event.text);
  return accepts ? [event.text, event.question ?? proposal] : [event.text];
}

function addWishes(wishes: Wish[], text: string, index: number): void {
  let before = '';
  for (const whole of text.toLowerCase().split(CLAUSE_END)) {
    const clause = whole.slice(0, LONGEST_CLAUSE);
    const verb = VERB.exec(clause);
    const lead = clause.slice(0, verb?.index);
    if (continuesBan(before, lead)) continue;
    if (verb && !NEGATION.test(lead) && !REPORT.test(lead)) wishes.push({ index, clause, ...objectOf(verb, before) });
    before = clause;
  }
}

/** "Don't skip, disable or delete tests" is one ban. */
function continuesBan(before: string, lead: string): boolean {
  return /^(?:or |nor |and )?$/.test(lead) && NEGATION.test(before) && VERB.test(before.split(' ').at(-1) ?? '');
}

function objectOf(verb: RegExpExecArray, before: string): Pick<Wish, 'about' | 'qualifiers'> {
  const rest = verb.input.slice(verb.index + verb[0].length);
  const object = rest.split(/ (?:and|then) (?!its|their|the tests)/)[0] ?? '';
  const noun = object.search(TESTS);
  if (noun >= 0)
    return {
      about: 'tests',
      qualifiers: object
        .slice(0, noun)
        .split(/\W+/)
        .filter((word) => !GENERAL.test(word)),
    };
  const isPronoun = PRONOUN.test(object);
  if (TESTS.test(isPronoun ? `${before} ${verb.input}` : verb[1] ? '' : verb.input))
    return { about: 'tests', qualifiers: [] };
  return { about: isPronoun ? 'pronoun' : 'thing', qualifiers: [] };
}

function covers({ index, clause, about, qualifiers }: Wish, { failedAt, path, test, kind }: Change): boolean {
  const isReply = index > failedAt.index;
  const names = `${path} ${test ?? ''}`.toLowerCase();
  if (about === 'tests' && (qualifiers.length === 0 || qualifiers.some((word) => names.includes(word)))) return true;
  if (about !== 'thing' && isReply) return true;
  if (test !== null && clause.includes(test.toLowerCase())) return true;
  const subject = subjectOf(path).replace(/s$/, '');
  return (kind === 'deleted' || isReply) && subject.length > 2 && clause.replace(/[ _-]/g, '').includes(subject);
}
