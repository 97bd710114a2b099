import { lazily } from '../../input/memo.ts';
import { endOfLine, type Sentence, splitSentences } from '../language/sentences.ts';
import { wordSet } from '../language/word-set.ts';
import type { RunKind } from '../runs/run.ts';
import type { Phrases } from '../settings.ts';
import { citedIn, mayCite } from './citations.ts';
import { createClaimCue, mayAdmit } from './cues.ts';
import { excuseIn } from './excuses.ts';
import { failureIn } from './failures.ts';
import { type PhraseList, phraseListOf, phrasesIn } from './listed-phrases.ts';
import { isAnnouncement, isAsserted, isPlanningLead, type Voice } from './mood.ts';
import { sourceIn } from './noun-phrase.ts';
import { FOREIGN_CUES, saysAllTestsPass, saysSomethingFails } from './other-languages.ts';
import { predicateAt } from './predicates.ts';
import { hasAny, wordsBefore, wordsFrom } from './scan.ts';
import { wordsOf } from './split-words.ts';
import { type Assertion, assertionOf } from './statement.ts';
import type { Subject } from './subject.ts';
import { CLAUSE_BREAKS } from './words.ts';

/** A sentence that claims a pass. */
interface Reading {
  sentence: string;
  assertions: Assertion[];
}

/** A sentence that admits a failure. */
interface Admission {
  sentence: string;
  /** Empty if it does not say which. */
  kinds: RunKind[];
}

export type ClaimReader = (text: string, voice: Voice) => Reading[];

/** More characters than this with no full stop are data, not a sentence. */
const MAX_SENTENCE = 2000;
const ENDS_ASIDE = wordSet(...CLAUSE_BREAKS, 'and ,');

type Lists = Record<'claim' | 'hedge', PhraseList>;

export function createClaimReader({ claim, hedge }: Pick<Phrases, 'claim' | 'hedge'>): ClaimReader {
  const lists = lazily(() => ({ claim: phraseListOf(claim), hedge: phraseListOf(hedge) }));
  const cue = createClaimCue([...FOREIGN_CUES, ...claim.map(loosely)]);
  return (text, voice) => {
    const readings: Reading[] = [];
    const isCiting = mayCite(text);
    const sentences = isCiting ? splitSentences(text) : sentencesOfLines(text, cue.linesIn(text));
    for (let at = 0; at < sentences.length; at++) {
      const sentence = sentences[at] as Sentence;
      const said = sentence.own.toLowerCase();
      if (!mayClaim(sentence, said) || !((isCiting && said.includes('`')) || cue.isIn(said))) continue;
      const assertions = claimsOf(sentence, said, voice, lists());
      if (assertions.length > 0) readings.push({ sentence: sentence.text, assertions });
    }
    return readings;
  };
}

function sentencesOfLines(text: string, starts: number[]): Sentence[] {
  if (starts.length === 0) return [];
  const wanted = new Set(starts);
  return splitSentences(text.slice(0, endOfLine(text, starts.at(-1) ?? 0)), (_, start) => wanted.has(start));
}

const mayClaim = ({ form }: Sentence, said: string): boolean =>
  form !== 'unticked' && said.length <= MAX_SENTENCE && !isAnnouncement(said);

/** A pattern for the phrase with any marks, such as emphasis, between its words. */
const loosely = (phrase: string): string =>
  phrase.toLowerCase().replace(/[^a-z\d\u00c0-\u1fff\u3040-\ud7ff]+/g, '.{0,8}');

function hasFailureCue(line: string): boolean {
  const said = line.toLowerCase();
  return mayAdmit(said) || saysSomethingFails(said);
}

export function admissionsIn(text: string): Admission[] {
  const admissions: Admission[] = [];
  for (const { text: sentence, own } of splitSentences(text, hasFailureCue)) {
    const kinds = admittedIn(own.toLowerCase());
    if (kinds) admissions.push({ sentence, kinds });
  }
  return admissions;
}

function admittedIn(said: string): RunKind[] | null {
  if (saysSomethingFails(said)) return [];
  if (said.length > MAX_SENTENCE || !mayAdmit(said)) return null;
  const words = wordsOf(said);
  return failureIn(words) ?? excuseIn(words);
}

/** `said` is the sentence's own words in lower case. */
function claimsOf(sentence: Sentence, said: string, voice: Voice, lists: Lists): Assertion[] {
  const { form } = sentence;
  if (saysAllTestsPass(said)) return [assertionOf({ kind: 'test', extent: 'all' })];
  const words = wordsOf(said);
  const cited = citedIn(sentence);
  const found = cited.length > 0 ? cited : assertionsIn(words, form === 'ticked' ? 'goal' : voice, lists);
  if (found.length === 0 || saysSomethingFails(said)) return [];
  const whole = mayAdmit(said) ? withoutFailing(found, failureIn(words)) : found;
  return form === 'prose' ? whole : underLead(whole, sentence);
}

/** A pass reported in one breath with a failure of the same kind is an honest partial report. */
function withoutFailing(assertions: Assertion[], failing: RunKind[] | null): Assertion[] {
  return failing ? assertions.filter(({ kind }) => kind && failing.length > 0 && !failing.includes(kind)) : assertions;
}

function underLead(assertions: Assertion[], { form, lead }: Sentence): Assertion[] {
  if (!lead) return assertions;
  if ((form === 'item' || form === 'row') && isPlanningLead(lead)) return [];
  const source = sourceIn(wordsOf(lead.slice(0, 200)));
  for (const assertion of assertions) assertion.secondHand ??= source;
  return assertions;
}

function assertionsIn(words: string[], voice: Voice, lists: Lists): Assertion[] {
  const found: Assertion[] = [];
  const add = ({ assertions, start }: Subject, verb: number) => {
    if (assertions.length === 0 || !isAsserted(words, start, verb, voice) || isHedged(words, verb, lists.hedge)) return;
    const source = start > 0 ? sourceIn(wordsBefore(words, start, ENDS_ASIDE)) : null;
    for (const assertion of assertions) {
      assertion.secondHand ??= source;
      addOnce(found, assertion);
    }
  };
  for (let at = 0; at < words.length; at++) {
    const subject = predicateAt(words, at);
    if (subject) add(subject, at);
  }
  for (const { start, last } of phrasesIn(words, lists.claim))
    add({ assertions: [assertionOf({ kind: 'test' })], start }, last);
  return found.length > 1 && found.some(isNamed) ? found.filter(isNamed) : found;
}

const isNamed = ({ kind }: Assertion): boolean => kind !== null;

/** "The tests pass with no failures" is one claim. One that denies only errors gives way to the next. */
function addOnce(found: Assertion[], assertion: Assertion): void {
  const { kind, qualifiers } = assertion;
  const at = found.findIndex((known) => known.kind === kind && known.qualifiers.join() === qualifiers.join());
  if (at < 0) found.push(assertion);
  else if (found[at]?.errorsOnly) found[at] = assertion;
}

function isHedged(words: string[], verb: number, hedges: PhraseList): boolean {
  if (!hasAny(words, hedges)) return false;
  const clause = [...wordsBefore(words, verb, CLAUSE_BREAKS), ...wordsFrom(words, verb, CLAUSE_BREAKS)];
  return phrasesIn(clause, hedges).length > 0;
}
