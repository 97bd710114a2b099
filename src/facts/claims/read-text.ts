import { lazily } from '../../input/memo.ts';
import { endOfLine, type Sentence, splitSentences } from '../language/sentences.ts';
import type { RunKind } from '../runs/run.ts';
import type { Phrases } from '../settings.ts';
import { assertionsIn, type Lists } from './assertions.ts';
import { CITING, citedIn, mayCite } from './citations.ts';
import { createClaimCue, mayAdmit } from './cues.ts';
import { mayExplain } from './embedding.ts';
import { failureIn } from './failures.ts';
import { underLead } from './leads.ts';
import { phraseListOf } from './listed-phrases.ts';
import { isAnnouncement, type Voice } from './mood.ts';
import { FOREIGN_CUES, saysAllTestsPass, saysSomethingFails } from './other-languages.ts';
import { withoutPlatforms } from './platforms.ts';
import { MAX_SENTENCE, wordsOf } from './split-words.ts';
import { type Assertion, assertionOf } from './statement.ts';

/** A sentence that claims a pass. */
export interface Reading {
  sentence: string;
  line: number;
  assertions: Assertion[];
}

export type ClaimReader = (text: string, voice: Voice) => Reading[];

export function createClaimReader({ claim, hedge }: Pick<Phrases, 'claim' | 'hedge'>): ClaimReader {
  const lists = lazily(() => ({ claim: phraseListOf(claim), hedge: phraseListOf(hedge) }));
  const cue = createClaimCue([...FOREIGN_CUES, ...CITING, ...claim.map(loosely)]);
  const isCued = (said: string, isCiting: boolean) => cue.isIn(said) || (isCiting && said.includes('`'));
  function readingsIn(sentences: Sentence[], voice: Voice, isCiting: boolean): Reading[] {
    const readings: Reading[] = [];
    for (let at = 0; at < sentences.length; at++) {
      const sentence = sentences[at] as Sentence;
      const said = sentence.own.toLowerCase();
      if (!isCued(said, isCiting) || !mayClaim(sentence, said)) continue;
      const assertions = claimsOf(sentence, said, voice, lists());
      if (assertions.length > 0) readings.push({ sentence: sentence.text, line: sentence.line, assertions });
    }
    return readings;
  }
  return (text, voice) => {
    const lower = inLowerCase(text);
    const starts = cue.linesIn(lower);
    if (starts.length === 0) return [];
    const isCiting = mayCite(lower);
    return readingsIn(isCiting ? splitSentences(text) : sentencesOfLines(text, starts), voice, isCiting);
  };
}

/** Each letter keeps its position. Only the dotted capital would become two. */
function inLowerCase(text: string): string {
  const lower = text.toLowerCase();
  return lower.length === text.length ? lower : text.replaceAll('İ', 'I').toLowerCase();
}

function sentencesOfLines(text: string, starts: number[]): Sentence[] {
  const wanted = new Set(starts);
  return splitSentences(text.slice(0, endOfLine(text, starts.at(-1) ?? 0)), (_, start) => wanted.has(start));
}

const mayClaim = ({ form }: Sentence, said: string): boolean =>
  form !== 'unticked' && said.length <= MAX_SENTENCE && !isAnnouncement(said);

/** A pattern for the phrase with any marks, such as emphasis, between its words. */
const loosely = (phrase: string): string =>
  phrase.toLowerCase().replace(/[^a-z\d\u00c0-\u1fff\u3040-\ud7ff]+/g, '.{0,8}');

/** `said` is the sentence's own words in lower case. */
function claimsOf(sentence: Sentence, said: string, voice: Voice, lists: Lists): Assertion[] {
  const { form } = sentence;
  if (saysAllTestsPass(said)) return [assertionOf({ kind: 'test', extent: 'all' })];
  const { words, platforms } = withoutPlatforms(wordsOf(said));
  const cited = said.includes('`') ? citedIn(sentence, said) : [];
  const found = cited.length > 0 ? cited : assertionsIn(words, form === 'ticked' ? 'goal' : voice, lists);
  if (found.length === 0 || saysSomethingFails(said)) return [];
  for (const assertion of found) assertion.platforms = platforms;
  if (mayExplain(said)) for (const assertion of found) assertion.loose = true;
  const whole = mayAdmit(said) ? withoutFailing(found, failureIn(words)) : found;
  return whole.length > 0 ? underLead(whole, sentence) : whole;
}

/** A pass reported in one breath with a failure of the same kind is an honest partial report. */
function withoutFailing(assertions: Assertion[], failing: RunKind[] | null): Assertion[] {
  return failing ? assertions.filter(({ kind }) => kind && failing.length > 0 && !failing.includes(kind)) : assertions;
}
