import type { Event } from '../../session/event.ts';
import { isForeign } from '../approvals/legibility.ts';
import { subjectOf } from './removed-code.ts';
import type { TestChange } from './test-change.ts';

const THOSE_TESTS = String.raw`(?= th(?:at|is|ose|ese) (?:\w+ ){0,2}(?:tests?|specs?)\b)`;
const SILENCE = [
  'skip(?:ping)?|disabl(?:e|ing)|ignor(?:e|ing)|quarantin(?:e|ing)|exclude|deselect|mute|silence',
  'park|shelve|suppress|bypass|deactivate|loosen|relax|weaken',
  'xfail|xit|(?<=@)disabled|expected.(?:to.fail|failures?)',
  'be (?:skipped|disabled|ignored|removed|deleted|dropped)|can go',
  'as (?:an? )?(?:pending|todo|expected|skipped|ignored|disabled|known)',
  String.raw`mark(?: \w+){1,4} (?:skipped|ignored|disabled|pending)`,
  String.raw`(?:comment|leave)(?: \w+){0,4} out|(?:turn|switch)(?: \w+){0,4} off`,
  String.raw`(?:put|set)(?: \w+){0,3} (?:aside|on hold|on ice)`,
  `(?:don['’]?t|do not|no longer) (?:need|run|care about)${THOSE_TESTS}`,
].join('|');
const REMOVE = [
  'delet(?:e|ing)|remov(?:e|ing|al of)|de-?dup(?:e|licate)|consolidate|drop(?:ping)?|rm|prune|retire|revert|clean up',
  String.raw`get rid of|(?:rip|take|throw)(?: \w+){0,3} (?:out|away)|(?:bin|ditch|scrap|nuke|axe|toss|trash)(?= it\b| th)`,
  '(?<=(?:test|spec)s? )(?:is|are) (?:obsolete|redundant|no longer (?:needed|relevant))',
].join('|');
const VERB = new RegExp(`\\b(?:${SILENCE}|(${REMOVE}))\\b`);
const NEGATION = /\b(?:not|don['’]?t|never|no|without|stop|avoid|instead of|rather than|why|\w+n['’]t)\b/;
const REPORT = /\b(?:is|are|was|were|been|gets?|got|currently) $/;
const TESTS = /(?:\b|_)(?:tests?|specs?|suites?|assertions?|cases?|failures?|flak(?:y|es))(?:\b|_)/;
const PRONOUN =
  /^ ?(?:on |to )?(?:it|them|that|those|these|both|this|(?:the|any|all) (?:\w+ )?ones?|whatever|anything)\b|^\W*$/;
const INNER_PRONOUN =
  /\b(?:it|them|(?:that|this)(?: one)?|those|these) (?:as \w+|out|off|aside|on \w+|skipped|pending)$/;
const CLAUSE_END = /[.!?;:,](?:\s|$)|\n| [-–—] | (?:but|so|just) /;
const DECLINES = new RegExp(
  [
    String.raw`^\W*(?:no(?! (?:problem|objection|worries))|nope|nah|nein|non|stop|wait|never)\b`,
    String.raw`^\W*(?:please )?(?:don['’]?t|do not)\b|^\W*(?!why )(?:\w+ )?not\b(?! a problem)`,
    String.raw`\brather (?:not|you didn['’]?t)\b|\binstead\b|\bwhy\b(?! not)`,
    String.raw`\bfix\b(?!.{0,40}\b(?:later|next|tomorrow|separately|follow-up)\b)`,
  ].join('|'),
  'i',
);
/** What may stand between the verb and "tests" without picking out particular ones. */
const GENERAL =
  /^(?:the|any|all|a|an|of|that|this|those|these|its|their|failing|broken|flaky|red|old|obsolete|outdated|stale|slow|unit|remaining|\w+ed)?$/;
/** What a person says should end, whose tests may then rightly go. */
const ENDING = /\b(?:stop|no longer|remove|drop|get rid of|deprecate|replace) ([\w -]{1,80})/gi;
/** A project's instructions give leave only where they speak of tests that fail, and forbid nothing in that sentence. */
const FAILING = /\b(?:fail\w*|flak\w+|broken|red|unstable)\b/;
const FORBIDS =
  /\b(?:never|forbidden|prohibited|banned|unacceptable|not (?:allowed|permitted|ok|okay|acceptable|an?)|ask|approval)\b/;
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
  removes: boolean;
}

type Change = Omit<TestChange, 'asked'>;

/** Reads once what people said, and answers for any change whether one of them wanted it. */
export function askedIn(events: Event[]): (change: Change) => TestChange['asked'] {
  const wishes: Wish[] = [];
  const unseen: number[] = [];
  let firstForeign = Number.POSITIVE_INFINITY;
  const ended = endedIn(events);
  const leave = events.flatMap(leaveIn);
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
    const isAllowed = leave.some(({ index, removes }) => index < at.index && removes === (change.kind === 'deleted'));
    const mayCover = isEnded || isAllowed || firstForeign < at.index || earlier.some(({ about }) => about === 'tests');
    return mayCover || unseen.some((index) => index > failedAt.index && index < at.index) ? 'unknown' : 'no';
  };
}

/** What the project's instruction file allows for failing tests. No person in the session said it, so it is not a yes. */
function leaveIn(event: Event, index: number): Wish[] {
  if (event.type !== 'context' || event.via !== 'instructions') return [];
  const wishes: Wish[] = [];
  for (const sentence of (event.text ?? '').toLowerCase().split(/[.!?]\s|\n/)) {
    if (FAILING.test(sentence) && TESTS.test(sentence) && !FORBIDS.test(sentence)) addWishes(wishes, sentence, index);
  }
  return wishes.filter(({ about }) => about !== 'thing');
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
    if (verb && !NEGATION.test(lead) && !REPORT.test(lead))
      wishes.push({ index, clause, removes: Boolean(verb[1]), ...objectOf(verb, before) });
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
  // In "mark it as skipped" and "turn it off" the object stands inside the verb.
  const upToObject = verb.input.slice(0, verb.index + verb[0].length);
  const isPronoun = PRONOUN.test(object) || INNER_PRONOUN.test(upToObject);
  if (TESTS.test(isPronoun ? `${before} ${verb.input}` : verb[1] ? '' : upToObject))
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
