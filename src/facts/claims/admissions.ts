import { splitSentences } from '../language/sentences.ts';
import type { RunKind } from '../runs/run.ts';
import { mayAdmit } from './cues.ts';
import { excuseIn } from './excuses.ts';
import { failureIn } from './failures.ts';
import { saysSomethingFails } from './other-languages.ts';
import { MAX_SENTENCE, wordsOf } from './split-words.ts';

/** A sentence that admits a failure. */
interface Admission {
  sentence: string;
  /** Empty if it does not say which. */
  kinds: RunKind[];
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

function hasFailureCue(line: string): boolean {
  const said = line.toLowerCase();
  return mayAdmit(said) || saysSomethingFails(said);
}
