import { hasId } from '../changes/content.ts';
import type { ListedFile, Listing } from '../changes/listed-diff.ts';
import { linesOfPatch } from '../changes/patch.ts';
import type { GitHub } from './client.ts';
import { ApiError, attempt, ifSupported } from './failure.ts';
import type { PullRequest } from './pull-request.ts';

/** Where GitHub's lists of files stop. */
const PULL_CAP = 3000;
const COMPARISON_CAP = 300;
/** GitHub may leave out any part of a diff past one of these, and then counts too few lines. */
const DIFF_CAP = { lines: 20_000, characters: 1_000_000 };

const CHANGES: Record<string, ListedFile['change']> = {
  added: 'added',
  copied: 'added',
  removed: 'removed',
  renamed: 'renamed',
};

interface FileData {
  filename: string;
  previous_filename?: string;
  status: string;
  sha?: string | null;
  changes: number;
  patch?: string;
  contents_url?: string;
}

const answers = new WeakMap<PullRequest, Promise<FileData[] | null>>();

/** Asked once for a pull request, however many need it. Null on a server with no such API. */
function filesOf({ api, repo }: GitHub, pull: PullRequest): Promise<FileData[] | null> {
  const answer =
    answers.get(pull) ??
    attempt('list the pull request’s files', 'pull-requests: read', () =>
      ifSupported(api.paginate(api.pulls.listFiles, { ...repo, pull_number: pull.number, per_page: 100 })),
    );
  answers.set(pull, answer);
  return answer;
}

/** The paths that a pull request adds, alters or removes, as far as the server lists them. */
export async function pathsChangedBy(github: GitHub, pull: PullRequest): Promise<string[]> {
  const files = await filesOf(github, pull);
  return (files ?? []).flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? filename]);
}

/** What a pull request changes as of the commit `headSha`. */
export async function listChange(github: GitHub, pull: PullRequest, headSha: string): Promise<Listing> {
  const files = await filesOf(github, pull);
  if (!files) throw new ApiError('Could not list the pull request’s files. The server has no such API.');
  // The list is of the head as it is now, which after a push or on a re-run is another commit.
  if ((headListedIn(files) ?? headSha) !== headSha) return listCommit(github, pull, headSha);
  const total = files.length < PULL_CAP ? files.length : await countFiles(github, pull);
  return { files: listedFiles(files), unlisted: Math.max(0, total - files.length) };
}

/** A removed file's address names the base. */
function headListedIn(files: FileData[]): string | undefined {
  return files.find(({ status }) => status !== 'removed')?.contents_url?.match(/\?ref=([0-9a-f]{40,})$/)?.[1];
}

async function countFiles({ api, repo }: GitHub, { number }: PullRequest): Promise<number> {
  const { data } = await attempt('count the pull request’s files', 'pull-requests: read', () =>
    api.pulls.get({ ...repo, pull_number: number }),
  );
  return data.changed_files;
}

async function listCommit({ api, repo }: GitHub, { baseBranch }: PullRequest, sha: string): Promise<Listing> {
  const task = `list the files of ${sha.slice(0, 7)}, which is no longer the pull request’s head`;
  const { data } = await attempt(task, 'contents: read', () =>
    api.repos.compareCommitsWithBasehead({ ...repo, basehead: `${baseBranch}...${sha}`, per_page: 1 }),
  );
  if (data.files && data.files.length < COMPARISON_CAP) return { files: listedFiles(data.files), unlisted: 0 };
  throw new ApiError(`Could not ${task}. GitHub does not list them all. Judge the newest commit.`);
}

function listedFiles(files: FileData[]): ListedFile[] {
  const total = (sizeOf: (file: FileData) => number) => files.reduce((sum, file) => sum + sizeOf(file), 0);
  const isCounted =
    total(({ changes }) => changes) < DIFF_CAP.lines && total(({ patch = '' }) => patch.length) < DIFF_CAP.characters;
  return files.map((file) => listedFile(file, isCounted));
}

/** `isCounted`: no changed line has gone uncounted. A binary file has none, whatever was done to it. */
function listedFile(file: FileData, isCounted: boolean): ListedFile {
  const change = CHANGES[file.status] ?? 'modified';
  const blob = (change !== 'removed' && file.sha) || null;
  const isEmpty = change === 'added' && blob !== null && hasId(Buffer.alloc(0), blob);
  const isOnlyMoved = change === 'renamed' && file.changes === 0 && isCounted;
  const patch = file.patch ?? (isEmpty || isOnlyMoved ? '' : null);
  return {
    path: file.filename,
    change,
    previousPath: change === 'renamed' ? (file.previous_filename ?? null) : null,
    blob,
    lines: patch === null ? null : linesOfPatch(patch),
    // A copy's patch is against its original.
    wholePatch: file.status === 'added' ? patch : null,
  };
}
