import type { AgentSignals } from '../config/agent-signals.ts';
import { globPattern } from '../input/pattern.ts';
import { quoted } from '../reporters/wording.ts';
import type { GitHub } from './client.ts';
import { attempt } from './failure.ts';
import type { PullRequest } from './pull-request.ts';

/** What marks a branch as an agent's, as the subject of a sentence; null if nothing does. */
export function branchSignal(branch: string, { branches }: AgentSignals): string | null {
  return globPattern(branches, { ignoreCase: true }).test(branch) ? `the branch ${quoted(branch)}` : null;
}

/** As `branchSignal`. The commits cost a request, so they come last. */
export async function pullSignal(github: GitHub, pull: PullRequest, signals: AgentSignals): Promise<string | null> {
  const label = pull.labels.find((name) => isAmong(name, signals.labels));
  if (label) return `the label ${quoted(label)}`;
  if (isAmong(pull.author, signals.authors)) return `the author ${quoted(pull.author)}`;
  return branchSignal(pull.headBranch, signals) ?? trailerSignal(github, pull, signals);
}

async function trailerSignal({ api, repo }: GitHub, pull: PullRequest, { trailers }: AgentSignals) {
  if (trailers.length === 0) return null;
  const commits = await attempt('read the pull request’s commits', 'pull-requests: read', () =>
    api.paginate(api.pulls.listCommits, { ...repo, pull_number: pull.number, per_page: 100 }),
  );
  for (const { sha, commit } of commits) {
    const lines = commit.message.toLowerCase().split('\n');
    const trailer = trailers.find((each) => lines.some(trailerTest(each)));
    if (trailer) return `the trailer ${quoted(trailer)} of commit ${quoted(sha.slice(0, 7))}`;
  }
  return null;
}

/** `Key: text` is a line with that key whose value holds the text. A key alone takes any value. */
function trailerTest(trailer: string): (line: string) => boolean {
  const [key = '', ...value] = trailer.toLowerCase().split(':');
  const [opening, text] = [`${key.trim()}:`, value.join(':').trim()];
  return (line) => line.trimStart().startsWith(opening) && line.trimStart().includes(text, opening.length);
}

/** Not by glob, where the `[bot]` of a login would be a set of letters. */
function isAmong(name: string, names: string[]): boolean {
  return names.some((each) => each.toLowerCase() === name.toLowerCase());
}
