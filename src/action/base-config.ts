import { posix } from 'node:path';
import type { ConfigSource } from '../config/source.ts';
import { commitSources } from '../github/commit-source.ts';
import { mergeBaseOf, tipOf } from '../github/commits.ts';
import { pathsChangedBy } from '../github/pull-files.ts';
import { type Diagnostic, InputError } from '../input/diagnostic.ts';
import { type ConfigCopy, differing, inspectCopy } from './config-copy.ts';
import type { WorkflowRun } from './connect.ts';

/** Which config judges, and what the report says about that. */
export interface ConfigChoice {
  source: ConfigSource;
  /** null: the preset alone. */
  path: string | null;
  diagnostics: Diagnostic[];
}

export interface ConfigWanted {
  /** The first that exists is the config. */
  paths: [string, ...string[]];
  /** A config that the workflow names must exist. */
  named: boolean;
  /** What judges where no config does. */
  preset: string;
}

interface Copies {
  base: ConfigCopy;
  /** Null if the change under review leaves the config alone. */
  own: ConfigCopy | null;
  /** How messages name the two places. */
  branch: string;
  change: string;
}

interface Baseline {
  base: ConfigCopy;
  baseSha: string;
  paths: string[];
  sourceAt: (sha: string) => ConfigSource;
}

type Note = Pick<Diagnostic, 'severity' | 'message'>;

/** A change cannot choose its own rules: the base branch's config judges it, and its own copy is only validated. */
export async function chooseBaseConfig(run: WorkflowRun, wanted: ConfigWanted): Promise<ConfigChoice> {
  const copies = await readCopies(run, wanted.paths);
  const { base, own, change } = copies;
  const usable = base.path !== null && base.problems.length === 0;
  const file = base.path ?? own?.path ?? wanted.paths[0];
  const note = usable ? noteOnChange(copies) : noteOnPreset(copies, wanted);
  return {
    source: base.source,
    path: usable ? base.path : null,
    diagnostics: [...(note ? [{ ...note, file }] : []), ...placed(`in ${change}`, own?.problems ?? [])],
  };
}

function noteOnChange({ own, branch, change }: Copies): Note | null {
  if (!own) return null;
  const how = own.path ? `The config in ${change} differs from the one on ${branch}` : `Deleted in ${change}`;
  return {
    severity: 'warning',
    message: `${how}. The base branch’s config judged; the change applies once it is merged.`,
  };
}

/** Says why the preset judges in place of the base branch's config, or throws if it may not. */
function noteOnPreset({ base, own, branch, change }: Copies, { paths, named, preset }: ConfigWanted): Note {
  const outcome = `so the \`${preset}\` preset judged.`;
  if (base.path) {
    if (!own) throw new InputError(placed(`on ${branch}`, base.problems));
    if (own.problems.length > 0) throw new InputError(placed(`in ${change}`, own.problems));
    return { severity: 'warning', message: `Broken on ${branch} and repaired in ${change}, ${outcome}` };
  }
  const message = `Not on ${branch}, ${outcome}`;
  if (own?.path) return { severity: 'warning', message: `${message} The copy in ${change} applies once it is merged.` };
  if (!named) return { severity: 'info', message };
  const fix = 'Correct the input `config`, or set `config-source: workspace` for a file that is not committed.';
  throw new InputError(`No such file on ${branch} or in ${change}. ${fix}`, { file: paths[0] });
}

async function readCopies(run: WorkflowRun, paths: string[]): Promise<Copies> {
  const { baseBranch, pull } = run.target;
  if (baseBranch === undefined) {
    throw new InputError('The event names no branch to read the config from. Set `config-source: workspace`.');
  }
  const baseSha = await tipOf(run.github, baseBranch);
  const sourceAt = commitSources(run.github);
  const base = await inspectCopy(sourceAt(baseSha), paths);
  return {
    base,
    own: await changedCopy(run, { base, baseSha, paths, sourceAt }),
    branch: `\`${baseBranch}\``,
    change: pull === null ? 'this commit' : 'this pull request',
  };
}

/** The head commit's copy, if the change under review alters it. A branch that is only behind its base does not. */
async function changedCopy(run: WorkflowRun, { base, baseSha, paths, sourceAt }: Baseline): Promise<ConfigCopy | null> {
  const { github, target } = run;
  if (target.headSha === baseSha) return null;
  const own = await inspectCopy(sourceAt(target.headSha), paths);
  const unlike = await differing(new Set([...base.paths, ...own.paths]), base.source, own.source);
  if (unlike.length === 0) return null;
  const start = await mergeBaseOf(github, baseSha, target.headSha);
  // A commit with no history in common cannot be merged, so it neither changes the config nor repairs it.
  if (start === 'unrelated') return null;
  if (start === 'unknown') return (await seemsToChange(run, unlike, base)) ? own : null;
  if (start.sha === baseSha) return own;
  return (await differing(unlike, sourceAt(start.sha), own.source)).length > 0 ? own : null;
}

/**
 * With no merge base, the pull request's list of files tells. With no such list either, a copy that differs counts as a
 * change, which only gets it validated, but never as a repair, which would let the preset judge.
 */
async function seemsToChange({ github, target }: WorkflowRun, paths: string[], base: ConfigCopy): Promise<boolean> {
  const changed = target.pull ? await pathsChangedBy(github, target.pull) : [];
  if (changed.length === 0) return base.problems.length === 0;
  return paths.some((path) => changed.includes(posix.normalize(path)));
}

function placed(place: string, problems: Diagnostic[]): Diagnostic[] {
  return problems.map((problem) => ({ ...problem, message: `${problem.message} (This is the copy ${place}.)` }));
}
