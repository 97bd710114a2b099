import { type Diagnostic, InputError } from '../../input/diagnostic.ts';
import { globPattern } from '../../input/pattern.ts';
import type { GitHub } from '../client.ts';
import type { Target } from '../target.ts';
import { MAX_ARTIFACTS } from './limits.ts';
import { describeUpload, listNewest, listOfRepository, listOfRun, type Upload } from './list.ts';

export interface Wanted {
  /** Names or globs. */
  names: string[];
  from: 'run' | 'repository';
}

export interface Chosen {
  /** Oldest first. */
  uploads: Upload[];
  diagnostics: Diagnostic[];
}

const GLOB_SIGN = /[*?[{]|[@+!]\(/;
const MAX_NAMES_SHOWN = 20;

/** Every artifact that is asked for, however many share a name: keeping the newest would let a re-run erase a session. */
export async function chooseUploads(github: GitHub, target: Target, wanted: Wanted): Promise<Chosen> {
  const { listed, isWhole } = await listCandidates(github, target, wanted);
  // By id, since two lines may match one artifact, and an upload during paging repeats one on the next page.
  const chosen = new Map<number, Upload>();
  const missing: string[] = [];
  for (const name of new Set(wanted.names)) {
    const glob = globPattern([name]);
    const matches = listed
      .filter((upload) => upload.name === name || glob.test(upload.name))
      .filter((upload) => wanted.from === 'run' || mayBeTaken(upload, name, target));
    for (const upload of matches) chosen.set(upload.id, upload);
    if (matches.length === 0) missing.push(name);
  }
  if (chosen.size > MAX_ARTIFACTS) {
    throw new InputError(
      `The input \`artifacts\` matches ${chosen.size} artifacts, and the limit is ${MAX_ARTIFACTS}. Use narrower names.`,
    );
  }

  const uploads = [...chosen.values()].sort((a, b) => a.id - b.id);
  const expired = uploads.filter((upload) => upload.expired);
  // These only add to a message, so a failure to list them must not take its place.
  const newest = isWhole || missing.length === 0 ? [] : await listNewest(github).catch(() => []);
  const existing = describeExisting([...listed, ...newest].filter((one) => wanted.from === 'run' || isOwn(one)));
  const diagnostics = [
    ...missing.map((name) => missingError(name, wanted.from === 'run' ? target.runId : null, existing)),
    ...expired.map((upload) => expiredError(upload, existing)),
  ];
  return { uploads: uploads.filter((upload) => !upload.expired), diagnostics };
}

/** GitHub filters by an exact name only, so a glob needs the whole list. */
async function listCandidates(github: GitHub, { runId }: Target, { names, from }: Wanted) {
  if (from === 'run') return { listed: await listOfRun(github, runId), isWhole: true };
  if (names.some((name) => GLOB_SIGN.test(name))) return { listed: await listOfRepository(github), isWhole: true };
  const lists: Upload[][] = [];
  for (const name of new Set(names)) lists.push(await listOfRepository(github, { name }));
  return { listed: lists.flat(), isWhole: false };
}

function mayBeTaken(upload: Upload, wantedName: string, target: Target): boolean {
  return isOwn(upload) && (upload.name === wantedName || !isOfOtherWork(upload, target));
}

/** Anyone can open a pull request from a fork, and have its run upload any name. */
function isOwn({ workflow_run: run }: Upload): boolean {
  return run?.head_repository_id !== undefined && run.head_repository_id === run.repository_id;
}

/** A run that a comment or an issue starts is on the default branch, whichever pull request it works on. */
function isOfOtherWork({ workflow_run: run }: Upload, { pull, runId, baseBranch, defaultBranch }: Target): boolean {
  if (!pull || !run?.head_branch || run.id === runId) return false;
  return ![pull.headBranch, baseBranch, defaultBranch].includes(run.head_branch);
}

function describeExisting(uploads: Upload[]): string {
  const names = [...new Set(uploads.filter(({ expired }) => !expired).map(({ name }) => `"${name}"`))];
  if (names.length === 0) return '';
  const more = names.length > MAX_NAMES_SHOWN ? ' and more' : '';
  return ` These exist: ${names.slice(0, MAX_NAMES_SHOWN).join(', ')}${more}.`;
}

function missingError(name: string, runId: number | null, existing: string): Diagnostic {
  const where = runId === null ? 'this repository’s own runs' : `run ${runId}`;
  const leftOut = runId === null ? ' A fork’s are never taken, nor does a glob take another branch’s.' : '';
  const message = `No artifact of ${where} matches "${name}".${existing}${leftOut} Check the name, and that the upload ran first.`;
  return { severity: 'error', file: null, message, absent: true };
}

function expiredError(upload: Upload, existing: string): Diagnostic {
  const message =
    `The ${describeUpload(upload)} has expired, so what it held cannot be judged.${existing} ` +
    'Upload with a longer `retention-days`. To go on without it, delete that run.';
  return { severity: 'error', file: null, message };
}
