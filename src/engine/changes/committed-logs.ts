import type { Diff } from '../../changes/diff.ts';
import type { Diagnostic } from '../../input/diagnostic.ts';
import type { Artifact } from '../../validation/artifact.ts';

const SELF_REPORTED =
  'The change itself brings this audit log, so its approvals are self-reported, and no more trusted than a transcript. ' +
  'A hash chain shows accidents, not forgery.';

/** A note for each of the guard's logs that the change under review adds or alters. */
export function notesOnCommitted(logs: Artifact[], diff: Diff | undefined): Diagnostic[] {
  return logs
    .filter(({ file }) => diff?.files.some(({ path }) => path === file))
    .map(({ file }) => ({ severity: 'info', file, message: SELF_REPORTED }));
}
