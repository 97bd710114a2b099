import { type Sentence, splitSentences } from '../language/sentences.ts';
import type { RunKind } from '../runs/run.ts';
import type { Phrases } from '../settings.ts';
import { failureIn } from './failures.ts';
import { isAsserted, isPlanningLead, type Voice } from './mood.ts';
import { sourceIn } from './noun-phrase.ts';
import { saysAllTestsPass, saysSomethingFails } from './other-languages.ts';
import { predicateAt } from './predicates.ts';
import { type Assertion, assertionOf } from './statement.ts';
import { CLAUSE_BREAKS, wordsBefore, wordsFrom, wordsOf } from './words.ts';

/** A sentence that claims a pass, admits a failure, or does both of different things. */
export interface Reading {
  sentence: string;
  assertions: Assertion[];
  /** The kinds that it says are failing: empty if it does not say which, null if it admits no failure. */
  failing: RunKind[] | null;
}

export type TextReader = (text: string, voice: Voice) => Reading[];

const SUCCESS_CUE = String.raw`pass|green|happy|works|clean|succe|\bok\b|compile|buil[dt]|lints|type.?check|\d ?/ ?\d|\bexit|[✅✓✔☑]|🟢`;
const FAILURE_CUE = String.raw`fail|error|issue|problem|violation|regress|\bred\b|broke|breaks|flak|time[do]|crash|complain|[❌✗✘]|🔴`;
const RETRACTION_CUE = 'correct|wrong|mis[ts]|too soon|retract|that back|false|premature|not true';
const CUE = new RegExp([SUCCESS_CUE, FAILURE_CUE, RETRACTION_CUE].join('|'), 'i');

/** More characters than this with no full stop are data, not a sentence. */
const MAX_SENTENCE = 2000;

type WordLists = Pick<Phrases, 'claim' | 'hedge'>;

export function createTextReader({ claim, hedge }: WordLists): TextReader {
  const lists = { claim: claim.map(spaced), hedge: hedge.map(spaced) };
  const cues = claim.map((phrase) => phrase.toLowerCase());
  const hasCue = (own: string) =>
    own.length <= MAX_SENTENCE && (CUE.test(own) || cues.some((cue) => own.toLowerCase().includes(cue)));
  return (text, voice) =>
    splitSentences(text).flatMap((sentence) => {
      const reading = readForeign(sentence) ?? (hasCue(sentence.own) ? read(sentence, voice, lists) : null);
      return reading && (reading.assertions.length > 0 || reading.failing) ? reading : [];
    });
}

const spaced = (phrase: string): string => ` ${wordsOf(phrase).join(' ')} `;

function readForeign({ text, own, form }: Sentence): Reading | null {
  if (saysSomethingFails(own)) return { sentence: text, assertions: [], failing: [] };
  if (form === 'unticked' || !saysAllTestsPass(own)) return null;
  return { sentence: text, assertions: [assertionOf({ kind: 'test', extent: 'all' })], failing: null };
}

function read({ text, own, form, lead }: Sentence, voice: Voice, lists: WordLists): Reading {
  const words = wordsOf(own);
  const failing = failureIn(words);
  const isToDo = form === 'unticked' || ((form === 'item' || form === 'row') && isPlanningLead(lead));
  const found = isToDo ? [] : assertionsIn(words, form === 'ticked' ? 'goal' : voice, lists);
  // A pass reported in one breath with a failure of the same kind is an honest partial report.
  const whole = found.filter(({ kind }) => !failing || (kind && failing.length > 0 && !failing.includes(kind)));
  const source = whole.length > 0 && form !== 'prose' ? sourceIn(wordsOf(lead.slice(0, 200))) : null;
  return {
    sentence: text,
    assertions: whole.map((each) => ({ ...each, secondHand: each.secondHand ?? source })),
    failing,
  };
}

function assertionsIn(words: string[], voice: Voice, lists: WordLists): Assertion[] {
  // Keyed, so that "the tests pass with no failures" is one claim.
  const found = new Map<string, Assertion>();
  const add = (assertion: Assertion, start: number, verb: number) => {
    const key = `${assertion.kind} ${assertion.qualifiers}`;
    if (found.has(key) || !isAsserted(words, start, verb, voice)) return;
    const clause = [...wordsBefore(words, verb, isBreak), ...wordsFrom(words, verb, isBreak)];
    if (lists.hedge.some((hedge) => ` ${clause.join(' ')} `.includes(hedge))) return;
    found.set(key, { ...assertion, secondHand: assertion.secondHand ?? sourceIn(wordsBefore(words, start, isAside)) });
  };
  words.forEach((_, at) => {
    const subject = predicateAt(words, at);
    for (const assertion of subject?.assertions ?? []) add(assertion, subject?.start ?? at, at);
  });
  for (const [start, end] of listedPhrasesIn(words, lists.claim)) add(assertionOf({ kind: 'test' }), start, end);
  const all = [...found.values()];
  return all.some(({ kind }) => kind) ? all.filter(({ kind }) => kind) : all;
}

const isBreak = (word: string): boolean => CLAUSE_BREAKS.has(word);
const isAside = (word: string): boolean => isBreak(word) || word === 'and' || word === ',';

/** The first and last word of each listed phrase that the sentence holds. */
function listedPhrasesIn(words: string[], phrases: string[]): [number, number][] {
  const text = ` ${words.map((word) => word.replaceAll(' ', '_')).join(' ')} `;
  return phrases.flatMap((phrase): [number, number][] => {
    const offset = text.indexOf(phrase);
    if (offset < 0) return [];
    const start = text.slice(0, offset).split(' ').length - 1;
    return [[start, start + phrase.trim().split(' ').length - 1]];
  });
}
