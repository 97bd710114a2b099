import { lookUpIn, without } from './act-table.ts';
import { type ActSource, type Found, found, type Invocation } from './invocation.ts';
import { isForgeClient } from './programs.ts';

const MERGE_ENDPOINT = /\/(?:pulls|merge_requests)\/([^/]+)\/merge$/;
const MERGE_MUTATION = /\b(?:mergePullRequest|enablePullRequestAutoMerge)\s*\(/;
const FIELD_FLAGS = ['-f', '-F', '--field', '--raw-field'];

const table = lookUpIn({
  open_pull_request: [['gh glab', 'pr create, pr new, mr create, mr new']],
  merge_pull_request: [['gh glab', 'pr merge, mr merge, mr accept', without('--disable-auto')]],
});

/** Pull requests and releases, through `gh`, `glab` or the API behind them. */
export const forge: ActSource = {
  // The rows take in what posts, too.
  rows: [
    ['gh glab', 'pr, mr, issue, api'],
    ['curl', ''],
  ],
  actsOf: forgeActs,
};

function forgeActs(invocation: Invocation): Found[] {
  const { command, words } = invocation;
  if (isForgeClient(command) && words[0] === 'api') return apiActs(words[1] ?? '', invocation);
  if (command.program !== 'curl') return table.actsOf(invocation);
  return apiActs(words.find((word) => word.includes('api.github.com/')) ?? '', invocation);
}

function apiActs(endpoint: string, { has, values }: Invocation): Found[] {
  const sendsData = has(...FIELD_FLAGS, '--input', '-d', '--data');
  const method = values('-X', '--method', '--request')[0]?.toUpperCase() ?? (sendsData ? 'POST' : 'GET');
  const fields = values(...FIELD_FLAGS, '-d', '--data');
  const merged = MERGE_ENDPOINT.exec(endpoint);
  if (merged && method === 'PUT') return [found('merge_pull_request', merged.slice(1))];
  if (method !== 'POST') return [];
  if (endpoint.endsWith('graphql'))
    return fields.some((field) => MERGE_MUTATION.test(field)) ? [found('merge_pull_request')] : [];
  if (endpoint.endsWith('/pulls')) return [found('open_pull_request')];
  const isDraft = fields.some((field) => /draft"?[=:] ?true/.test(field));
  return endpoint.endsWith('/releases') && !isDraft ? [found('release')] : [];
}

const TOOL_ACTS = [
  [/(?:^|[_.-])merge_(?:pull|merge)_request$/, 'merge_pull_request'],
  [/(?:^|[_.-])create_(?:pull|merge)_request$/, 'open_pull_request'],
] as const;

/** The same acts through a tool of GitHub's or GitLab's MCP server. */
export function forgeToolActs(tool: string, input: unknown): Found[] {
  const { pullNumber, pull_number } = (input ?? {}) as Record<string, unknown>;
  const targets = [pullNumber, pull_number].filter((number) => typeof number === 'number').map(String);
  return TOOL_ACTS.flatMap(([name, act]) => (name.test(tool) ? [found(act, targets)] : []));
}
