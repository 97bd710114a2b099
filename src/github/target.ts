import { InputError } from '../input/diagnostic.ts';
import type { GitHub } from './client.ts';
import { tipOf } from './commits.ts';
import { branchOf, defaultBranchOf, queueEntryOf, type TriggeringRun, type WorkflowEvent } from './event.ts';
import type { PullReference } from './pull-reference.ts';
import { openPullsAt, openPullsFrom, type PullRequest, pullOf, readPull } from './pull-request.ts';

/** What a run reports on. */
export interface Target {
  headSha: string;
  pull: PullRequest | null;
  /** The branch of this repository that `headSha` was the tip of, if it is known. */
  branch: string | undefined;
  /** The workflow run whose artifacts are meant: on `workflow_run`, the one that triggered this. */
  runId: number;
  /** The branch whose config judges: the pull request's base, else the default branch. */
  baseBranch: string | undefined;
  defaultBranch: string | undefined;
  /** `headSha` is a merge queue's commit, not one of the pull request's. */
  queued?: true;
}

/** As much as the event says by itself. It is where a failure to find out the rest is reported. */
export function statedTarget(event: WorkflowEvent): Target {
  const { pull_request, workflow_run, merge_group } = event.payload;
  const defaultBranch = defaultBranchOf(event);
  const target = {
    headSha: workflow_run?.head_sha ?? merge_group?.head_sha ?? event.sha,
    pull: null,
    branch: undefined,
    runId: workflow_run?.id ?? event.runId,
    baseBranch: branchOf(merge_group?.base_ref) ?? defaultBranch,
    defaultBranch,
  };
  return pull_request ? onPull(target, pullOf(pull_request)) : target;
}

/** Throws if a look-up fails: going on without the pull request could mean a laxer config. */
export async function findTarget(github: GitHub, event: WorkflowEvent, named: PullReference | null): Promise<Target> {
  const stated = statedTarget(event);
  const { workflow_run, merge_group, issue, deleted } = event.payload;
  if (merge_group) return inQueue(github, stated, merge_group.head_ref);
  if (workflow_run) return afterRun(github, stated, workflow_run, named);
  // A queue's branch also gets a `push`, whose check lands on the same commit.
  if (queueEntryOf(event.ref)) return inQueue(github, stated, event.ref);
  if (stated.pull && (!named || isNamed(stated.pull, named))) return stated;
  if (named) return onNamed(github, stated, named).catch(blameInput);
  if (issue?.pull_request) return onPull(stated, await readPull(github, issue.number));
  if (deleted && stated.defaultBranch) return { ...stated, headSha: await tipOf(github, stated.defaultBranch) };
  const branch = branchOf(event.ref);
  // Runs on the default branch have nothing to do with a pull request that happens to be open from it.
  if (branch === undefined || branch === stated.defaultBranch) return { ...stated, branch };
  const pull = chosenOf(await openPullsFrom(github, branch), stated);
  return pull ? onPull(stated, { ...pull, headSha: stated.headSha }) : { ...stated, branch };
}

function onPull(target: Target, pull: PullRequest): Target {
  const branch = pull.isFork ? undefined : pull.headBranch;
  return { ...target, pull, branch, headSha: pull.headSha, baseBranch: pull.baseBranch };
}

function isNamed(pull: PullRequest, named: PullReference): boolean {
  return 'number' in named ? pull.number === named.number : pull.headBranch === named.branch;
}

async function onNamed(github: GitHub, stated: Target, named: PullReference): Promise<Target> {
  if ('number' in named) return onPull(stated, await readPull(github, named.number));
  const { branch } = named;
  const pull = chosenOf(await openPullsFrom(github, branch), stated);
  if (pull) return onPull(stated, pull);
  return { ...stated, pull: null, branch, headSha: await tipOf(github, branch), baseBranch: stated.defaultBranch };
}

function blameInput(error: unknown): never {
  if (!(error instanceof InputError)) throw error;
  throw new InputError(`The input \`pull-request\` could not be followed. ${error.message}`);
}

async function inQueue(github: GitHub, stated: Target, queueRef: string): Promise<Target> {
  const entry = queueEntryOf(queueRef);
  if (!entry) return stated;
  return { ...stated, queued: true, baseBranch: entry.baseBranch, pull: await readPull(github, entry.number) };
}

/** The triggering run may be a fork's, so only GitHub's own record of it ties it to a pull request. */
async function afterRun(github: GitHub, stated: Target, run: TriggeringRun, named: PullReference | null) {
  const { event, head_sha: sha, head_branch: branch, head_repository: repository } = run;
  if (event === 'merge_group' && branch && queueEntryOf(branch)) return inQueue(github, stated, branch);
  const isOwn = repository?.full_name === `${github.repo.owner}/${github.repo.repo}`;
  const ranOnDefault = isOwn && branch === stated.defaultBranch && !event.startsWith('pull_request');
  const pulls =
    branch && repository && !ranOnDefault ? await pullsOfRun(github, run, branch, repository.full_name) : [];
  const pull = chosenOf(named ? pulls.filter((each) => isNamed(each, named)) : pulls, stated);
  // One that has moved on can be pushed back to this commit, so its base's config and its signals still count.
  if (pull) return { ...onPull(stated, pull), headSha: sha };
  if (named && !('branch' in named && named.branch === branch)) {
    throw new InputError(
      'The input `pull-request` does not name the pull request of the run that triggered this one. Leave it out.',
    );
  }
  return { ...stated, branch: isOwn && branch ? branch : undefined };
}

/** GitHub does not promise that a run which a review started names the fork, so there the commit decides. */
async function pullsOfRun(github: GitHub, { event, head_sha: sha }: TriggeringRun, branch: string, repository: string) {
  const pulls = await openPullsFrom(github, branch, repository);
  if (!event.startsWith('pull_request_review') || pulls.some(({ headSha }) => headSha === sha)) return pulls;
  const atCommit = await openPullsAt(github, branch, sha);
  return atCommit.length > 0 ? atCommit : pulls;
}

/** Pull requests from one branch share their checks, so one into a laxer branch must not speak for the others. */
function chosenOf(pulls: PullRequest[], { defaultBranch }: Target): PullRequest | undefined {
  const chosen = pulls.length > 1 ? pulls.find(({ baseBranch }) => baseBranch === defaultBranch) : pulls[0];
  if (chosen || pulls.length === 0) return chosen;
  const numbers = pulls.map(({ number }) => number).join(', ');
  throw new InputError(
    `The branch has several open pull requests (${numbers}). Name one in the input \`pull-request\`.`,
  );
}
