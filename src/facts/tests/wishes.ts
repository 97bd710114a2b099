// The clauses in which someone speaks of silencing or removing something. All text is read in lower case.
import { anyOf } from '../../input/any-of.ts';
import { splitSentences } from '../language/sentences.ts';

export interface Wish {
  clause: string;
  /** `hint`: it leaves room for that, and does not ask for it. */
  force: 'order' | 'hint' | 'ban';
  /** `tests`: it speaks of tests. `pronoun`: "skip it". `thing`: it removes something else, whose tests go with it. */
  about: 'tests' | 'pronoun' | 'thing';
  /** The words that pick out some tests, as in "the network tests". */
  qualifiers: string[];
  /** The tests and files that it calls by name. */
  named: string[];
  removes: boolean;
}

/** A word with one inner letter left out, or swapped with the next. */
function slipsOf(word: string): string[] {
  return Array.from(word.slice(1, -1)).flatMap((letter, at) => {
    const [head, tail] = [word.slice(0, at + 1), word.slice(at + 2)];
    return [head + tail, head + tail.charAt(0) + letter + tail.slice(1)];
  });
}

const SOME_WORDS = String.raw`(?: [\w./:\x60]+){0,4}`;
const THOSE_TESTS = String.raw`(?= th(?:at|is|ose|ese) (?:\w+ ){0,2}(?:tests?|specs?)\b)`;
const WANTED = `(?:be(?: marked| left)?|(?:get|want|need|leave|keep|mark) \\S+${SOME_WORDS})`;
const ONLY_OF_TESTS = /xfail(?:ed)?|xit|quarantin(?:e|ed|ing)|deselect|expected.(?:to.fail|failures?)/;
const SILENCE = [
  ONLY_OF_TESTS.source,
  ...['skip', 'disable', 'ignore'].flatMap(slipsOf),
  'skip(?:ping)?|disabl(?:e|ing)|ignor(?:e|ing)|exclude|mute|silence',
  'park|shelve|suppress|bypass|deactivate|loosen|relax|weaken|(?<=@)disabled',
  `${WANTED} (?:skipped|disabled|ignored|excluded|pending|commented out)`,
  'as (?:an? )?(?:pending|todo|expected|skipped|ignored|disabled|known)',
  `(?:comment|leave)${SOME_WORDS} out|(?:turn|switch)${SOME_WORDS} off|(?:put|set)${SOME_WORDS} (?:aside|on hold|on ice)`,
  `stop running|make${SOME_WORDS} not run|(?:don'?t|do not|no longer) (?:run|care about)${THOSE_TESTS}`,
].join('|');
const REMOVE = [
  ...['delete', 'remove'].flatMap(slipsOf),
  'delet(?:e|ing)|remov(?:e|ing|al of)|de-?dup(?:e|licate)|consolidate|drop(?:ping)?|rm|prune|trim|retire|revert|clean (?:up|out)',
  `get rid of|(?:rip|take|throw)${SOME_WORDS} (?:out|away)|${WANTED} (?:removed|deleted|dropped|gone)`,
  String.raw`(?:bin|ditch|scrap|nuke|axe|toss|trash|kill|cut|lose|yank|chuck|dump)(?= (?:it|them|th(?:at|is|ose|ese))\b| the (?:\S+ ){0,2}(?:test|spec)|\W*$)`,
  `(?:don'?t|do not|no longer) need(?:${THOSE_TESTS}|(?= (?:it|them|that one)\\b))`,
].join('|');
/** What is said of a thing that may go. Its subject stands before it. */
const DISMISS = [
  "can go|(?:is|are|(?<=\\w')s) (?:now |just )?(?:obsolete|redundant|useless|pointless|dead|a duplicate)",
  "should(?:n't| not) (?:exist|run(?=[.!]|$| in ci| at all))",
  '(?:no longer|not) (?:needed|relevant)|no longer appl(?:y|ies)',
].join('|');
const HINT =
  'rewrite|replace|merge|combine|redo|undo|roll back|back out|(?:is|are) (?:just )?(?:wrong|outdated|out of date|stale|bogus|invalid)';
const VERB = new RegExp(
  `(?<![\\w/])(?:${SILENCE}|(?<remove>${REMOVE})(?!\\()|(?<dismiss>${DISMISS})|(?<hint>${HINT}))\\b`,
);

const NEGATION = /\b(?:not|don'?t|never|no|none|without|stop|avoid|instead of|rather than|why|\w+n't)\b/;
/** Negations that do not reach the verb: a suggestion, an allowance, a spared effort, or one in another clause. */
const SPENT_NEGATION = anyOf([
  /\bwhy (?:not|don'?t (?:you|we))\b/,
  /\b(?:not|no|don'?t|\w+n't) (?:an? |be )?(?:mind|hesitate|afraid|object(?:ion)?s?|problem|harm|worries|big deal)\b/,
  /\b(?:not|no|don'?t) (?:care if|need (?:to ask|(?:my )?(?:permission|approval)))\b|^(?:can|could|should)n?'t (?:you|we)\b/,
  /^(?:if|when) (?:\S+ ){0,4}?\w*(?:(?:'s|is|are) not?|(?:is|are)n't) (?!ok|okay|allowed|acceptable)\w/,
  /\b(?:don'?t|do not|no need to) (?:bother|worry|waste)\b.* and |^.* and (?=(?:you|we|i) (?:can|may|should)\b)/,
  /\b(?:(?:if|when) (?:\S+ ){1,3}|you )(?:\w+n't|\w+ not|cannot) (?:pass|work|fix|be fixed|get)\b(?! or )/,
  /(?<=\w )(?:that|which) (?:\w+n't|\w+ not|cannot|no longer) \w+ (?!or )|(?<=(?:tests|specs) )with(?: no|out) (?=.* be $|.* (?:can|may|should) $)/,
]);
const RULED_OUT = /\b(?:out of scope|non-goals|forbidden)\b/;
const ASIDE = /(?<=\b(?:not|never|n't)), [^,]{1,40},/g;
/** "Skipping tests is not an option." */
const CONDEMNED = /\b(?:is|are|would be)(?:n't| not| never| forbidden| prohibited| unacceptable| cheating| banned)\b/;
const REPORT = /\b(?:is|are|was|were|been|gets?|got|currently|(?:tried|attempted|used|able) to|(?:it|which) will) $/;
export const TESTS = /(?:\b|_)(?:tests?|specs?|suites?|assertions?|cases?|failures?|flak(?:y|es))(?:\b|_)/;
export const FAILING = /\b(?:fail\w*|flak\w+|broken|red|unstable|(?:cannot|can't) fix|(?:not|\w+n't) pass)\b/;
const PRONOUN =
  /^ ?(?:on |to )?(?:it|them|that(?! the\b)|those|these|both|this|(?:the|any|all) (?:\w+ )?ones?|(?:any|all) (?:that|which)|whatever|anything)\b|^\W*(?:$|(?:for now|any ?more|recommended|with|because|marker|decorator)\b)/;
const INNER_PRONOUN =
  /^\w+ (?:it|them|(?:that|this)(?: one)?|those|these) (?:as \w+|out|off|aside|on \w+|\w+ed|pending)$/;
const PRONOUN_SUBJECT = /(?:^|\b(?:it|they|that|this|those|these|one))[' ]?$/;
const CLAUSE_END = /[;:,](?:\s|$)| [-–—] | (?:but|so) |(?<!n'?t|not|never) just /;
/** What may stand between the verb and "tests" without picking out particular ones. */
const GENERAL =
  /^(?:the|any|all|a|an|of|that|this|those|these|its|their|failing|broken|flaky|red|old|obsolete|outdated|redundant|stale|slow|unit|remaining|ones?|\w+ed)?$/;
const TEST_NAME = /(?<![\w./-])(?:[\w./-]{0,200}\/)?(?:test_\w+|[\w-]+[._](?:test|spec)\b)|\btests?\/[\w./-]*\w/g;
const LONGEST_CLAUSE = 400;

export function wishesIn(text: string): Wish[] {
  const wishes: Wish[] = [];
  let before = '';
  for (const { text: sentence, form, lead } of splitSentences(text.toLowerCase().replaceAll('’', "'"))) {
    let isBanned = form === 'item' && headsBans(lead);
    for (const whole of sentence.replaceAll('*', '').replace(ASIDE, '').split(CLAUSE_END)) {
      const clause = whole.slice(0, LONGEST_CLAUSE);
      const verb = VERB.exec(clause);
      const wish = verb && wishOf(verb, before, isBanned);
      if (wish) wishes.push(wish);
      // "Don't skip, disable or delete tests" is one ban.
      isBanned = wish?.force === 'ban' && verb !== null && clause.endsWith(verb[0]);
      before = clause;
    }
  }
  return wishes;
}

/** "Never do these:" */
function headsBans(lead: string): boolean {
  return RULED_OUT.test(lead) || (lead.endsWith(':') && NEGATION.test(lead.split(CLAUSE_END).findLast(Boolean) ?? ''));
}

function wishOf(verb: RegExpExecArray, before: string, isBanned: boolean): Wish | null {
  const { input: clause, index, groups: { remove, dismiss, hint } = {} } = verb;
  const [lead, rest] = [clause.slice(0, index), clause.slice(index + verb[0].length)];
  if (REPORT.test(lead) && !dismiss) return null;
  const isDenied =
    (isBanned && /^(?:or |nor |and )?$/.test(lead)) ||
    NEGATION.test(lead.replace(SPENT_NEGATION, '')) ||
    (verb[0].endsWith('ing') ? CONDEMNED.test(rest) : /^\w+ no /.test(verb[0]));
  const force = isDenied ? 'ban' : hint ? 'hint' : 'order';
  const isOfSubject = dismiss !== undefined || /^(?:is|are) /.test(verb[0]);
  const object = isOfSubject ? subjectIn(lead) : objectOf(verb, rest, before);
  // "The total is wrong" reports a bug.
  if (hint && isOfSubject && object.about === 'thing') return null;
  return { clause, force, removes: Boolean(remove ?? dismiss ?? hint), ...object };
}

type Target = Pick<Wish, 'about' | 'qualifiers' | 'named'>;

const some = (about: Wish['about']): Target => ({ about, qualifiers: [], named: [] });

/** The tests that a phrase speaks of. */
function testsIn(phrase: string, end = phrase.search(TESTS)): Target {
  const qualifiers = phrase
    .slice(0, end)
    .split(/\W+/)
    .filter((word) => !GENERAL.test(word));
  return { about: 'tests', qualifiers, named: phrase.match(TEST_NAME) ?? [] };
}

function subjectIn(lead: string): Target {
  if (TESTS.test(lead)) return testsIn(lead);
  return some(PRONOUN_SUBJECT.test(lead) ? 'pronoun' : 'thing');
}

function objectOf(verb: RegExpExecArray, rest: string, before: string): Target {
  const object = rest.split(/ (?:and|&|then) (?!its|their|the tests)| (?:when|once|after|before|until) /)[0] ?? '';
  if (TESTS.test(object)) return testsIn(object);
  // In "mark it as skipped" and "turn it off" the object stands inside the verb.
  const upToObject = verb.input.slice(0, verb.index + verb[0].length);
  if (PRONOUN.test(object) || INNER_PRONOUN.test(verb[0])) {
    const context = `${before} ${verb.input}`;
    const isOfTests =
      TESTS.test(context) || ONLY_OF_TESTS.test(verb[0]) || (FAILING.test(context) && !verb.groups?.remove);
    return isOfTests ? { ...some('tests'), named: context.match(TEST_NAME) ?? [] } : some('pronoun');
  }
  if (ONLY_OF_TESTS.test(verb[0])) return testsIn(object, object.length);
  return some(TESTS.test(verb.groups?.remove ? verb[0] : upToObject) ? 'tests' : 'thing');
}
