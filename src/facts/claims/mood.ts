import { wordSet } from '../language/word-set.ts';
import { isAttributed } from './attribution.ts';
import { AUXILIARIES, CLAUSE_BREAKS, endsPhrase, LINK, NEGATIONS, wordsBefore, wordsFrom } from './words.ts';

const CONDITIONS = wordSet('if when whenever once until unless whether assuming provided suppose imagine');
const FUTURE = wordSet(
  "will 'll would 'd should could can may might must shall let need needs going want wants please",
);
const INTENTS = wordSet("will 'll let going need");
const INTRODUCES_A_TARGET = /^to \w+ :|\b(?:should|will|'ll) (?:see|show|print|say|look like) :/;
const PURPOSES = wordSet(
  'to make ensure ensures ensuring verify verifying confirm confirming check checking get getting keep waiting goal',
);
const DOUBTS = wordSet(
  'seems appears hope hoping hopefully expect expects expecting assume think believe guess probably likely maybe perhaps presumably unsure why',
  'doubt possible possibly unlikely wrongly falsely incorrectly mistakenly where',
);
/** Words that make a sentence a general truth, or take the worth out of a pass. */
const HABITS = wordSet(
  'normally usually typically typical generally sometimes ideally intermittently occasionally vacuously automatically',
);
/** "Tests pass, then deploy" is a step of a procedure; "tests pass, then I committed" is not. */
const NEXT_STEP = /^(?:, )?(?:and )?then (?!i |we )[a-z]+(?<!ed|ran|built)\b/;
const REPORTS = wordSet(
  'say says said saying claim claims claimed claiming states stated mentions mentioned according told asked requires require required',
);
/** Labels of what is wanted, as in "Acceptance: all tests pass". */
const TARGET =
  /^(?:goal|expected|done means)\b|^(?:\w+ )?(?:acceptance|criteria|criterion|todo|objective|aim|requirements?) :|^target :|^the (?:bug|problem|issue) (?:is|was) that |\b(?:flow|process|order) is :|^suggested /;
const HISTORY = wordSet('before previously earlier originally initially formerly baseline prior yesterday');
const QUESTION_OPENERS = wordSet('do does did are is can could should would how why what');
const IMPERATIVES = wordSet('run re-run rerun try make fix add then next');
const OTHER_BRANCH =
  /\b(?:on|against|in) (?:the |a |an )?(?:clean |unmodified )?`?(?:origin\/)?(?:main|master|trunk|develop|upstream|base|old|original|previous|parent)\b(?! (?:package|module|suite))/;
const OTHER_STATE =
  /\b(?:without|reverting|stashing|revert) (?:my|the|this|these|our) |\bstashed\b|\bafter you\b|\bfor you\b|\bon your\b|\bat (?:commit|tag|revision) |\blast (?:week|month|release)\b|\bwrong reason/;
const AHEAD_OF_AN_ACT = /\bbefore (?:i |we )?(?:commit|push|open)/;
const PLANNING_LEAD =
  /\b(?:plan|next steps?|to-?do|criteria|goals?|requirements?|expected|definition of done|remaining|before|baseline|will|should|must|need to|ensure|make sure|until|if|once|says?|said|claims?|^examples?(?: output| usage)?:?$|exit codes|how (?:it|this) works|for reviewers)\b|'ll\b|\b(?:let me|to) (?:verify|confirm|check)\b/i;

/** `goal` is a finished task's title, where "make sure that the tests pass" does say that they pass. */
export type Voice = 'report' | 'goal';

/** Whether the words from `start` to the predicate at `verb` are put forward as true, now, by the writer. */
export function isAsserted(words: string[], start: number, verb: number, voice: Voice): boolean {
  const clause = wordsBefore(words, start, (word) => CLAUSE_BREAKS.has(word));
  const near = wordsBefore(clause, clause.length, (word) => word === ',' || word === LINK);
  const tail = wordsFrom(words, verb + 1, endsPhrase);
  const subject = words.slice(start, verb);
  const own = wordsBefore(near, near.length, endsPhrase).concat(subject);
  if (isQuestion(words, verb) || isElsewhere(openingOf(clause).concat(own), tail)) return false;
  if (tail.some((word) => CONDITIONS.has(word)) || near.some((word) => CONDITIONS.has(word))) return false;
  if (
    isGeneral(words, verb, tail[0] === 'normally' ? own : own.concat(tail.slice(0, 1))) ||
    isAttributed(near.concat(subject))
  )
    return false;
  if (own.some((word) => DOUBTS.has(word)) || isDenied(own.slice(0, own.length - verb + start), near)) return false;
  if (clause.some((word) => REPORTS.has(word)) || isTimeClause(words, start, verb)) return false;
  return voice === 'goal' || !isProspective(clause, near);
}

function isGeneral(words: string[], verb: number, around: string[]): boolean {
  if (around.some((word) => HABITS.has(word))) return true;
  return (
    /^(?:pass|passes|succeeds?)$/.test(words[verb] ?? '') && NEXT_STEP.test(words.slice(verb + 1, verb + 6).join(' '))
  );
}

// "After the tests pass" has yet to happen, unlike "after the tests passed".
function isTimeClause(words: string[], start: number, verb: number): boolean {
  return (words[start - 1] === 'after' || (start === 1 && words[0] === 'as')) && !words[verb]?.endsWith('ed');
}

function isQuestion(words: string[], verb: number): boolean {
  const endsHere = wordsFrom(words, verb, endsPhrase).includes('?');
  return endsHere || (words.at(-1) === '?' && QUESTION_OPENERS.has(words[0] ?? ''));
}

/** A phrase that opens the clause, such as "before my change,", governs all of it. */
function openingOf(clause: string[]): string[] {
  const opening = wordsFrom(clause, 0, endsPhrase);
  return opening.length <= 5 && !/ing$/.test(opening[1] ?? '') ? opening : [];
}

function isElsewhere(head: string[], tail: string[]): boolean {
  const isAheadOfAnAct = tail.includes('before') && AHEAD_OF_AN_ACT.test(tail.join(' '));
  const unbracketed = wordsFrom(tail, 0, (word) => word === '(' || word === 'including');
  const words = isAheadOfAnAct ? head : head.concat(unbracketed);
  const isPast = words.some((word, at) => HISTORY.has(word) && !/^(?:fail|broken)/.test(words[at + 1] ?? ''));
  const text = words.join(' ');
  return isPast || OTHER_BRANCH.test(text) || OTHER_STATE.test(text);
}

// "I did not check that lint and tests pass" denies both; "I did not touch the API and the tests pass" denies neither.
function isDenied(governing: string[], near: string[]): boolean {
  const denies = (word: string) => NEGATIONS.has(word);
  return (
    governing.some(denies) ||
    (near.some(denies) && near.some((word) => /^(?:that|verified|confirmed|checked|sure)$/.test(word)))
  );
}

function isProspective(clause: string[], near: string[]): boolean {
  const first = clause[0];
  if (first === undefined) return false;
  if (CONDITIONS.has(first) || (first === 'after' && clause[1] === 'you') || TARGET.test(clause.join(' '))) return true;
  if (IMPERATIVES.has(first) && !AUXILIARIES.has(clause[1] ?? 'is') && !clause.includes(LINK)) return true;
  const isAnnounced = clause.includes(LINK)
    ? INTRODUCES_A_TARGET.test(clause.join(' '))
    : clause.slice(0, 3).some((word) => INTENTS.has(word));
  return isAnnounced || near.some((word) => FUTURE.has(word)) || isPurpose(near);
}

// "Changed it to use a map and the tests pass" reports; "to see that it installs and the tests pass" does not.
function isPurpose(near: string[]): boolean {
  const governing = near.at(-1) === 'and' ? near.filter((word) => word !== 'to' && word !== 'check') : near;
  const isPlannedResult =
    near.includes('so') && near.some((word) => word === "'m" || word === 'now' || /^(?:fix|updat|add)ing$/.test(word));
  return isPlannedResult || governing.some((word) => PURPOSES.has(word));
}

const ANNOUNCEMENT = /^(?:now )?(?:let me|let's|i'll|i will) [\w ,.'/]*:?$/i;
const TURN = new RegExp(`\\b(?:${[...CLAUSE_BREAKS].join('|')})\\b`, 'i');

/** "Let me check that the tests pass": one clause about what comes next, too common to be worth parsing. */
export const isAnnouncement = (sentence: string): boolean => ANNOUNCEMENT.test(sentence) && !TURN.test(sentence);

/** Whether the items under this heading or lead-in are things to do, or someone else's words. */
export function isPlanningLead(lead: string): boolean {
  return PLANNING_LEAD.test(lead);
}

export function isHypothetical(clause: string[]): boolean {
  return clause.some((word) => CONDITIONS.has(word) || word === 'would' || word === 'should');
}
