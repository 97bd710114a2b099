import { type Sentence, splitSentences } from '../language/sentences.ts';
import type { RunKind } from '../runs/run.ts';
import { mayAdmit } from './cues.ts';
import { excuseIn } from './excuses.ts';
import { failureIn } from './failures.ts';
import { type AllClear, isNarration } from './narration.ts';
import { saysSomethingFails } from './other-languages.ts';
import { MAX_SENTENCE, wordsOf } from './split-words.ts';

/** A sentence that admits a failure. */
interface Admission {
  sentence: string;
  /** Empty if it does not say which. */
  kinds: RunKind[];
}

export function admissionsIn(text: string, allClear: AllClear | null = null): Admission[] {
  const admissions: Admission[] = [];
  let ahead = allClear;
  for (const each of splitSentences(text, hasFailureCue)) {
    const { text: sentence, line } = each;
    if (ahead && (line > ahead.line || sentence === ahead.sentence)) ahead = null;
    const kinds = admittedIn(each, ahead);
    if (kinds) admissions.push({ sentence, kinds });
  }
  return admissions;
}

function admittedIn(sentence: Sentence, laterAllClear: AllClear | null): RunKind[] | null {
  const said = sentence.own.toLowerCase();
  if (saysSomethingFails(said)) return [];
  if (said.length > MAX_SENTENCE || !mayAdmit(said)) return null;
  const words = wordsOf(said);
  const failing = failureIn(words);
  if (failing && laterAllClear && isNarration(sentence, words, failing, laterAllClear)) return null;
  return failing ?? excuseIn(words);
}

function hasFailureCue(line: string): boolean {
  const said = line.toLowerCase();
  return mayAdmit(said) || saysSomethingFails(said);
}
