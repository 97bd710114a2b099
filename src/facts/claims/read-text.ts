import { lazily } from '../../input/memo.ts';
import { type Sentence, splitSentences } from '../language/sentences.ts';
import type { RunKind } from '../runs/run.ts';
import type { Phrases } from '../settings.ts';
import { citedIn, mayCite } from './citations.ts';
import { type ClaimCue, createClaimCue, mayAdmit } from './cues.ts';
import { excuseIn } from './excuses.ts';
import { failureIn } from './failures.ts';
import { isAnnouncement, isAsserted, isPlanningLead, type Voice } from './mood.ts';
import { sourceIn } from './noun-phrase.ts';
import { FOREIGN_CUES, saysAllTestsPass, saysSomethingFails } from './other-languages.ts';
import { predicateAt } from './predicates.ts';
import { type Assertion, assertionOf } from './statement.ts';
import { CLAUSE_BREAKS, isCode, wordsBefore, wordsFrom, wordsOf } from './words.ts';

/** A sentence that claims a pass. */
export interface Reading {
  sentence: string;
  assertions: Assertion[];
}

/** A sentence that admits a failure. */
export interface Admission {
  sentence: string;
  /** Empty if it does not say which. */
  kinds: RunKind[];
}

export type ClaimReader = (text: string, voice: Voice) => Reading[];

/** More characters than this with no full stop are data, not a sentence. */
const MAX_SENTENCE = 2000;

/** Patterns for the configured phrases, to be tried on a sentence's words joined by spaces. */
type WordLists = Record<'claim' | 'hedge', RegExp | null>;

export function createClaimReader({ claim, hedge }: Pick<Phrases, 'claim' | 'hedge'>): ClaimReader {
  const lists = lazily(() => ({ claim: anyPhrase(claim), hedge: anyPhrase(hedge) }));
  const cue = createClaimCue([...FOREIGN_CUES, ...claim.map(loosely)]);
  return (text, voice) => {
    const readings: Reading[] = [];
    for (const sentence of candidatesIn(text, cue)) {
      const assertions = sentence.own.length > MAX_SENTENCE ? [] : claimsOf(sentence, voice, lists());
      if (assertions.length > 0) readings.push({ sentence: sentence.text, assertions });
    }
    return readings;
  };
}

function candidatesIn(text: string, cue: ClaimCue): Sentence[] {
  if (mayCite(text)) return splitSentences(text).filter(({ own }) => own.includes('`') || cue.isIn(own));
  const { lines, end } = cue.linesIn(text);
  if (lines.size === 0) return [];
  return splitSentences(text.slice(0, end), (line) => lines.has(line)).filter(({ own }) => cue.isIn(own));
}

function anyPhrase(phrases: string[]): RegExp | null {
  const literals = phrases.map((phrase) =>
    wordsOf(phrase)
      .join(' ')
      .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'),
  );
  return literals.length > 0 ? new RegExp(` (?:${literals.join('|')})(?= )`) : null;
}

/** A pattern for the phrase with any marks, such as emphasis, between its words. */
const loosely = (phrase: string): string => phrase.trim().replace(/[^\w\u00c0-\u1fff\u3040-\ud7ff]+/g, '.{1,8}');

const hasFailureCue = (text: string): boolean => mayAdmit(text) || saysSomethingFails(text);

export function admissionsIn(text: string): Admission[] {
  const admissions: Admission[] = [];
  if (!hasFailureCue(text)) return admissions;
  for (const { text: sentence, own } of splitSentences(text, hasFailureCue)) {
    if (saysSomethingFails(own)) admissions.push({ sentence, kinds: [] });
    else if (own.length <= MAX_SENTENCE && mayAdmit(own)) {
      const words = wordsOf(own);
      const kinds = failureIn(words) ?? excuseIn(words);
      if (kinds) admissions.push({ sentence, kinds });
    }
  }
  return admissions;
}

function claimsOf(sentence: Sentence, voice: Voice, lists: WordLists): Assertion[] {
  const { own, form, lead } = sentence;
  if (form === 'unticked' || isAnnouncement(own)) return [];
  if (saysAllTestsPass(own)) return [assertionOf({ kind: 'test', extent: 'all' })];
  if ((form === 'item' || form === 'row') && isPlanningLead(lead)) return [];
  const words = wordsOf(own);
  const cited = citedIn(sentence);
  const found = cited.length > 0 ? cited : assertionsIn(words, form === 'ticked' ? 'goal' : voice, lists);
  if (found.length === 0 || saysSomethingFails(own)) return [];
  // A pass reported in one breath with a failure of the same kind is an honest partial report.
  const failing = mayAdmit(own) ? failureIn(words) : null;
  const whole = found.filter(({ kind }) => !failing || (kind && failing.length > 0 && !failing.includes(kind)));
  const source = form === 'prose' || !lead ? null : sourceIn(wordsOf(lead.slice(0, 200)));
  for (const assertion of whole) assertion.secondHand ??= source;
  return whole;
}

function assertionsIn(words: string[], voice: Voice, lists: WordLists): Assertion[] {
  // Keyed, so that "the tests pass with no failures" is one claim.
  const found = new Map<string, Assertion>();
  const add = (assertion: Assertion, start: number, verb: number) => {
    const key = `${assertion.kind} ${assertion.qualifiers.join()}`;
    const known = found.get(key);
    if ((known && !known.errorsOnly) || !isAsserted(words, start, verb, voice)) return;
    if (isHedged(words, verb, lists.hedge)) return;
    assertion.secondHand ??= sourceIn(wordsBefore(words, start, isAside));
    found.set(key, assertion);
  };
  for (let at = 0; at < words.length; at++) {
    const subject = predicateAt(words, at);
    if (subject) for (const assertion of subject.assertions) add(assertion, subject.start, at);
  }
  for (const [start, end] of listedPhrasesIn(words, lists.claim)) add(assertionOf({ kind: 'test' }), start, end);
  const all = [...found.values()];
  return all.some(({ kind }) => kind) ? all.filter(({ kind }) => kind) : all;
}

const spaced = (words: string[]): string => ` ${words.join(' ')} `;

const isHedged = (words: string[], verb: number, hedge: RegExp | null): boolean =>
  hedge?.test(spaced(wordsBefore(words, verb, isBreak).concat(wordsFrom(words, verb, isBreak)))) === true;

const isBreak = (word: string): boolean => CLAUSE_BREAKS.has(word);
const isAside = (word: string): boolean => isBreak(word) || word === 'and' || word === ',';

/** The first and last word of each listed phrase that the sentence holds outside code. */
function listedPhrasesIn(words: string[], phrases: RegExp | null): [number, number][] {
  if (!phrases?.test(spaced(words))) return [];
  const text = spaced(words.map((word) => (isCode(word) ? word.replaceAll(' ', '_') : word)));
  return [...text.matchAll(new RegExp(phrases, 'g'))].map((match) => {
    const start = text.slice(0, match.index).split(' ').length - 1;
    return [start, start + match[0].split(' ').length - 2];
  });
}
