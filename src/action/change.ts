import { realpathSync } from 'node:fs';
import { posix } from 'node:path';
import { CommittedRecords, withLastWord } from '../changes/committed-records.ts';
import type { Diff } from '../changes/diff.ts';
import { listedDiff } from '../changes/listed-diff.ts';
import { checkoutsIn } from '../changes/workspace.ts';
import type { Config } from '../config/config.ts';
import { settingsOf } from '../config/rule-settings.ts';
import { isOnlyAbsent } from '../engine/missing.ts';
import { commitSources } from '../github/commit-source.ts';
import { tipOf } from '../github/commits.ts';
import { ApiError, OutageError } from '../github/failure.ts';
import { listChange } from '../github/pull-files.ts';
import type { Diagnostic } from '../input/diagnostic.ts';
import { displayPath, findFiles, isInside } from '../input/files.ts';
import { verification } from '../rules/verification.ts';
import { isRecordFile } from '../transcripts/record-file.ts';
import { sourceFile } from '../transcripts/source-file.ts';
import type { Transcripts } from '../transcripts/transcripts.ts';
import type { WorkflowRun } from './connect.ts';

/** The pull request under review. */
export interface ChangeUnderReview {
  /** Absent where its files could not be listed, which `diagnostics` then says. */
  diff?: Diff;
  records: CommittedRecords;
  diagnostics: Diagnostic[];
}

interface Job {
  config: Config;
  workspace: string;
  /** The input of that name. */
  transcripts: string[];
}

/** Null for a run with no pull request. */
export async function readChange(run: WorkflowRun, job: Job): Promise<ChangeUnderReview | null> {
  const { pull, headSha, queued } = run.target;
  if (!pull) return null;
  const ownHead = queued ? pull.headSha : headSha;
  const checkouts = checkoutsIn(job.workspace);
  const [top, ...inner] = checkouts;
  const committed = [top.hasGit ? top : await recordsOnBase(run, top.root, job.transcripts, pull.baseBranch), ...inner];
  try {
    const diff = listedDiff(await listChange(run.github, pull, ownHead), checkouts, [headSha, ownHead]);
    return { diff, records: new CommittedRecords(diff, committed), diagnostics: [] };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { records: new CommittedRecords(null, committed), diagnostics: [unjudged(error, job.config)] };
  }
}

/** With no session to judge, nothing hangs on the files, and a run that would be skipped still is. */
export function withNotesOn({ records, diagnostics }: ChangeUnderReview, transcripts: Transcripts): Transcripts {
  return withLastWord(records.noting(transcripts), (isEmpty) =>
    isEmpty && isOnlyAbsent(transcripts.diagnostics) ? [] : diagnostics,
  );
}

/**
 * A workflow may lack the permission, or the server the API, and be green for good reason. But an outage passes, so the
 * job can be run again; and a config that demands something of the files cannot be satisfied without them.
 */
function unjudged(error: ApiError, config: Config): Diagnostic {
  if (error instanceof OutageError) return { severity: 'error', file: null, message: error.message };
  return gatesOnFiles(config)
    ? { severity: 'error', file: null, message: `${error.message} The config’s \`verification\` needs them.` }
    : { severity: 'warning', file: null, message: `${error.message} The changed files were not judged.` };
}

/** Whether the project itself, and not only its preset, lets `verification` block. */
function gatesOnFiles({ ruleLayers, cases }: Config): boolean {
  const { enabled, options, levels } = settingsOf(verification, ruleLayers);
  const usual = settingsOf(verification, []);
  const isStricter = Object.entries(levels).some(([kind, level]) => level === 'error' && usual.levels[kind] !== level);
  const requires = [...Object.values(options), ...cases.map(({ requiredFiles }) => requiredFiles)].flat().length > 0;
  return enabled && (isStricter || requires);
}

/** With no git to say which of the records in the workspace are committed, the base branch does. */
async function recordsOnBase({ github }: WorkflowRun, root: string, inputs: string[], baseBranch: string) {
  const records = inputs
    .flatMap((input) => findFiles(input, root))
    .map((path) => realpathSync.native(path))
    .filter((path) => isInside(path, root) && isRecordFile(sourceFile(path, root)));
  const folders = new Set(records.map((path) => posix.dirname(displayPath(path, root))));
  const tracked = new Map<string, null>();
  if (folders.size > 0) {
    const base = commitSources(github)(await tipOf(github, baseBranch));
    for (const folder of folders) for (const path of await base.find(folder)) tracked.set(path, null);
  }
  return { root, tracked };
}
