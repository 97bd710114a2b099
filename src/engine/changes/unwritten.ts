import { posix } from 'node:path';
import type { Diff } from '../../changes/diff.ts';
import type { Edits } from '../../facts/edits/edits.ts';
import { isByProduct } from '../../facts/unseen-writes.ts';
import type { GateFinding } from '../gate-findings.ts';
import { type Absence, transcriptResult } from '../missing.ts';
import type { Result } from '../report.ts';
import { endingsOf } from './path-endings.ts';

/** What marks a pull request as an agent's, as the subject of a sentence, with the scope of a waiver. */
export type Authorship = { signal: string } & Pick<Absence, 'scope'>;

export interface Work {
  diff: Diff;
  /** Of every session that was given. */
  edits: Edits[];
  /** Asked only once it is proven that the sessions wrote nothing of the diff. Null where it is not an agent's. */
  authorship(): Promise<Authorship | null>;
}

/** The transcripts of other work must not stand in for the one that is missing. */
export async function judgeUnwritten({ diff, edits, authorship }: Work, passThreshold: number): Promise<Result[]> {
  const author = isUnwritten(diff, edits) ? await authorship() : null;
  if (!author) return [];
  const files = diff.files.length === 1 ? 'the one changed file' : `any of the ${diff.files.length} changed files`;
  const finding: GateFinding<'transcript'> = {
    type: 'unrelated',
    message: `No session wrote ${files}, though ${author.signal} marks this pull request as an agent’s work.`,
    remedy:
      'Pass the transcript of the session that made this change in `transcripts` or `artifacts`. ' +
      'If a person made it, waive this finding, or see `agent_signals`.',
  };
  return [transcriptResult(finding, author.scope, passThreshold)];
}

function isUnwritten({ files, unlisted }: Diff, edits: Edits[]): boolean {
  if (files.length === 0 || unlisted > 0) return false;
  const paths = files.flatMap(({ path, previousPath }) => (previousPath ? [path, previousPath] : path));
  const unseen = new Set(edits.map((each) => each.unseen ?? 'anything'));
  if (unseen.has('anything') || (unseen.has('by_products') && paths.some(isByProduct))) return false;
  const mayBeAmong = matcherOf(paths.map((path) => path.toLowerCase()));
  return !edits.some((each) => each.files.some(({ path }) => mayBeAmong(path.toLowerCase())));
}

/** By how paths end, so that a session which could not be mapped onto the repository is never taken for another's. */
function matcherOf(paths: string[]): (written: string) => boolean {
  const whole = new Set(paths);
  const endings = new Set(paths.flatMap(endingsOf));
  const folders = new Set(paths.flatMap((path) => posix.dirname(path).split('/')));
  return (written) =>
    written === '.' ||
    /[*?{]/.test(written) ||
    endings.has(written) ||
    endingsOf(written).some((ending) => whole.has(ending)) ||
    folders.has(posix.basename(written));
}
