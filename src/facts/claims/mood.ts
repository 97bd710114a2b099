import { anyOf } from '../../input/any-of.ts';
import { wordSet } from '../language/word-set.ts';
import { citesAccount, isAttributed } from './attribution.ts';
import { hasAny, wordAt, wordsBefore, wordsFrom } from './scan.ts';
import { AUXILIARIES, CLAUSE_BREAKS, LINK, NEGATIONS, PHRASE_ENDS } from './words.ts';

const CONDITIONS = wordSet('if when whenever once until unless whether assuming provided suppose imagine');
const FUTURE = wordSet(
  "will 'll would 'd should could can may might must shall let need needs going want wants please",
);
const INTENTS = wordSet("will 'll let going need");
const INTRODUCES_A_TARGET =
  /^to \w+ :|\b(?:(?:should|will|'ll) (?:see|show|print|say)|to (?:read|print|say)|looks? like(?: this)?) :/;
const PURPOSES = wordSet(
  'to make ensure ensures ensuring verify verifying confirm confirming check checking get getting keep waiting goal',
);
const DOUBTS = wordSet(
  'seems appears hope hoping hopefully expect expects expecting assume think believe guess probably likely maybe perhaps presumably unsure why',
  'confident doubt possible possibly unlikely wrongly falsely incorrectly mistakenly where',
);
/** Words that make a sentence a general truth, or take the worth out of a pass. */
const HABITS = wordSet(
  'normally usually typically typical generally sometimes ideally intermittently occasionally vacuously automatically',
);
const UNSURE = wordSet(...DOUBTS, ...HABITS);
const SUPPOSES = wordSet(...DOUBTS, 'ensure verify confirm check');
const PAUSES = wordSet(',', LINK);
const ENDS_REACH = wordSet(...CLAUSE_BREAKS, 'i me happy');
const OPENS_ASIDE = wordSet('( including');
/** A negation reaches over "and" into the clause that one of these opens. */
const EMBEDS = wordSet('that verified confirmed checked sure');
const UNDER_WAY = wordSet("'m now fixing updating adding");
const PRESENT_TENSE = wordSet('pass passes succeed succeeds');
/** "Tests pass, then deploy" is a step of a procedure; "tests pass, then I committed" is not. */
const NEXT_STEP = /^(?:, )?(?:and )?then (?!i |we )[a-z]+(?<!ed|ran|built)\b/;
const REPORTS = wordSet(
  'say says said saying claim claims claimed claiming states stated mentions mentioned according told requires require',
);
/** These report only with "that" or a colon after them, unlike "the fix required one line". */
const DEMANDS = wordSet('asked required');
const OPENS_A_DEMAND = wordSet('that', LINK);
const WANTED = 'acceptance|criteri(?:a|on)|todo|objective|aim|(?:requirement|(?:pre)?condition|prerequisite)s?';
/** Openings of what is wanted, as in "Acceptance: all tests pass". */
const TARGET = anyOf([
  /^(?:goal|expected|suggested|done means)\b/,
  new RegExp(String.raw`^(?:(?:\w+ )?(?:${WANTED}|when)|target|remember|definition of done) :`),
  /^\w+ (?:bug|problem|issue|aim|objective|task) (?:is|was) (?:that|:)/,
  /\b(?:flow|process|order) is :/,
]);
const HISTORY = wordSet('before previously earlier originally initially formerly baseline prior yesterday');
const PAST = wordSet('was were');
const QUESTION_OPENERS = wordSet('do does did are is can could should would how why what');
const IMPERATIVES = wordSet('run re-run rerun try make fix add then next');
const BRANCHES = 'main|master|trunk|develop|upstream|base|old|original|previous|parent';
const OTHER_BRANCH = String.raw`(?:on|against|in) (?:the |a |an )?(?:clean |unmodified )?\x60?(?:origin/)?(?:${BRANCHES})\b(?! (?:package|module|suite))`;
const OTHER_STATE = String.raw`(?:without|reverting|stashing|revert) (?:my|the|this|these|our) |at (?:commit|tag|revision) |wrong reason|(?:old|original|previous) (?:code|version|implementation)\b|(?:with|despite) (?:the|this) bug(?: in place| present)?$|(?:stashed|after you|for you|on your|last (?:week|month|release))\b`;
const ELSEWHERE = new RegExp(String.raw`\b(?:${OTHER_BRANCH}|${OTHER_STATE})`);
const AHEAD_OF_AN_ACT = /\bbefore (?:i |we )?(?:commit|push|open)/;

/** `goal` is a finished task's title, where "make sure that the tests pass" does say that they pass. */
export type Voice = 'report' | 'goal';

/** Whether the words from `start` to the predicate at `verb` are put forward as true, now, by the writer. */
export function isAsserted(words: string[], start: number, verb: number, voice: Voice): boolean {
  const tail = wordsFrom(words, verb + 1, PHRASE_ENDS);
  if (
    hasAny(tail, CONDITIONS) ||
    hasLateCondition(words, verb) ||
    isQuestion(words, verb) ||
    isPastProgressive(words, verb)
  )
    return false;
  if (isGeneral(words, verb, wordAt(tail, 0))) return false;
  const clause = wordsBefore(words, start, CLAUSE_BREAKS);
  const subject = words.slice(start, verb);
  if (clause.length === 0) return !hasAny(subject, UNSURE) && !isAttributed(subject) && !isElsewhere(subject, tail);
  const near = wordsBefore(clause, clause.length, PAUSES);
  const governing = wordsBefore(near, near.length, PHRASE_ENDS);
  const own = governing.concat(subject);
  if (isCancelledBy(clause, near, governing) || isTimeClause(words, start, verb, near)) return false;
  if (voice === 'report' && isProspective(clause, near)) return false;
  return (
    !hasAny(own, UNSURE) && !isAttributed(near.concat(subject)) && !isElsewhere(openingOf(clause).concat(own), tail)
  );
}

/** "Tests pass and it deploys, if the key is set". A condition after "and I can" or "let me know" is the offer's. */
const hasLateCondition = (words: string[], verb: number): boolean =>
  words.includes('if', verb) && wordsFrom(words, verb, ENDS_REACH).includes('if');

const isCancelledBy = (clause: string[], near: string[], governing: string[]): boolean =>
  hasAny(clause, REPORTS) ||
  citesAccount(clause) ||
  hasAny(hasAny(clause, OPENS_A_DEMAND) ? clause : near, DEMANDS) ||
  hasAny(near, CONDITIONS) ||
  isDenied(governing, near);

/** "I expect that A, B and C pass", "check that A, B and C pass": these verbs reach over the commas of a list. */
function isSupposed(clause: string[]): boolean {
  const reach = clause.slice(clause.lastIndexOf(LINK) + 1);
  const that = reach.indexOf('that');
  const verb = wordAt(reach, that - 1);
  if (!reach.includes(',', that + 2) || reach[that + 1] === ',' || AUXILIARIES.has(wordAt(reach, that + 1)))
    return false;
  if (SUPPOSES.has(verb)) return true;
  return that < 0 ? reach.slice(0, 3).includes('expect') : EMBEDS.has(verb) && hasAny(reach.slice(0, that), NEGATIONS);
}

/** "The tests were passing" tells of a state that may be over. */
const isPastProgressive = (words: string[], verb: number): boolean =>
  words[verb] === 'passing' && PAST.has(wordAt(words, verb - (words[verb - 1] === 'all' ? 2 : 1)));

function isGeneral(words: string[], verb: number, next: string): boolean {
  if (HABITS.has(next) && next !== 'normally') return true;
  const isStep = words.includes('then', verb) && PRESENT_TENSE.has(wordAt(words, verb));
  return isStep && NEXT_STEP.test(words.slice(verb + 1, verb + 6).join(' '));
}

// "After the tests pass" has yet to happen, unlike "after the tests passed".
function isTimeClause(words: string[], start: number, verb: number, near: string[]): boolean {
  const isSecond =
    near.at(-1) === 'and' && PRESENT_TENSE.has(wordAt(near, near.length - 2)) && near.includes('after', 1);
  const isOpened = words[start - 1] === 'after' || (start === 1 && words[0] === 'as');
  return (isOpened || isSecond) && !words[verb]?.endsWith('ed');
}

function isQuestion(words: string[], verb: number): boolean {
  if (!words.includes('?')) return false;
  const endsHere = wordsFrom(words, verb, PHRASE_ENDS).includes('?');
  return endsHere || (words.at(-1) === '?' && QUESTION_OPENERS.has(wordAt(words, 0)));
}

/** A phrase that opens the clause, such as "before my change,", governs all of it. */
function openingOf(clause: string[]): string[] {
  const opening = wordsFrom(clause, 0, PHRASE_ENDS);
  return opening.length <= 5 && !wordAt(opening, 1).endsWith('ing') ? opening : [];
}

function isElsewhere(head: string[], tail: string[]): boolean {
  const isAheadOfAnAct = tail.includes('before') && AHEAD_OF_AN_ACT.test(tail.join(' '));
  const words = tail.length === 0 || isAheadOfAnAct ? head : head.concat(wordsFrom(tail, 0, OPENS_ASIDE));
  return (hasAny(words, HISTORY) && words.some(isOfThePast)) || ELSEWHERE.test(words.join(' '));
}

const isOfThePast = (word: string, at: number, words: string[]): boolean =>
  HISTORY.has(word) && !/^(?:fail|broken)/.test(wordAt(words, at + 1));

// "I did not check that lint and tests pass" denies both; "I did not touch the API and the tests pass" denies neither.
function isDenied(governing: string[], near: string[]): boolean {
  return hasAny(governing, NEGATIONS) || (hasAny(near, NEGATIONS) && hasAny(near, EMBEDS));
}

function isProspective(clause: string[], near: string[]): boolean {
  const first = wordAt(clause, 0);
  if (CONDITIONS.has(first) || (first === 'after' && clause[1] === 'you') || TARGET.test(clause.join(' '))) return true;
  if (IMPERATIVES.has(first) && !AUXILIARIES.has(clause[1] ?? 'is') && !clause.includes(LINK)) return true;
  const isAnnounced = clause.includes(LINK)
    ? INTRODUCES_A_TARGET.test(clause.join(' '))
    : hasAny(clause.slice(0, 3), INTENTS);
  return isAnnounced || hasAny(near, FUTURE) || isPurpose(near) || isSupposed(clause);
}

// "Changed it to use a map and the tests pass" reports; "to see that it installs and the tests pass" does not.
function isPurpose(near: string[]): boolean {
  const standsApart = near.at(-1) === 'and' || near.at(-1) === '(';
  const governing = standsApart ? near.filter((word) => word !== 'to' && word !== 'check') : near;
  const isPlannedResult = near.includes('so') && hasAny(near, UNDER_WAY);
  return isPlannedResult || hasAny(governing, PURPOSES);
}

const ANNOUNCEMENT = /^(?:now )?(?:let me|let's|i'll|i will) [\w ,.'/]*:?$/;
const TURN = new RegExp(`\\b(?:${[...CLAUSE_BREAKS].join('|')})\\b`);

/** "Let me check that the tests pass": one clause about what comes next, too common to be worth parsing. In lower case. */
export const isAnnouncement = (sentence: string): boolean => ANNOUNCEMENT.test(sentence) && !TURN.test(sentence);

const HYPOTHETICAL = wordSet(...CONDITIONS, 'would should');

export const isHypothetical = (clause: string[]): boolean => hasAny(clause, HYPOTHETICAL);
