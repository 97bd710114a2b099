import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { fail, found } from './replies.ts';

export const HEAD_SHA = 'a'.repeat(40);
export const BASE_SHA = 'b'.repeat(40);
export const MERGE_SHA = 'c'.repeat(40);

let lastId = 1000;
const nextId = () => ++lastId;

export const hash = (algorithm, data) => createHash(algorithm).update(data).digest('hex');
export const now = () => new Date().toISOString().replace(/\.\d+Z$/, 'Z');
export const user = (login) => ({ login, id: crc32(login), type: login.endsWith('[bot]') ? 'Bot' : 'User' });

export function createState(options) {
  const repo = options.repo ?? 'octo/demo';
  const pullDefaults = { number: 1, author: 'author', state: 'open', labels: [], files: [], headRepo: repo };
  const refDefaults = {
    headSha: HEAD_SHA,
    headRef: 'feature',
    baseSha: BASE_SHA,
    baseRef: 'main',
    mergeSha: MERGE_SHA,
  };
  const authored = (item) => ({ id: nextId(), body: '', ...item, user: user(item.user ?? 'someone') });
  return {
    repo,
    token: 'dummy-token',
    actor: 'github-actions[bot]',
    readOnly: false,
    commits: {},
    refs: { main: BASE_SHA },
    mergeBases: {},
    collaborators: {},
    checkRuns: [],
    statuses: [],
    reviewComments: [],
    ...options,
    pulls: (options.pulls ?? [{}]).map((pull) => ({ ...pullDefaults, ...refDefaults, ...pull })),
    comments: (options.comments ?? []).map((c) => authored({ issue: 1, created_at: now(), updated_at: now(), ...c })),
    reviews: (options.reviews ?? []).map((r) =>
      authored({
        node_id: options.plain ? undefined : `PRR_${nextId()}`,
        pull: 1,
        commit_id: HEAD_SHA,
        submitted_at: now(),
        ...r,
      }),
    ),
    artifacts: (options.artifacts ?? []).map((artifact) => ({ id: nextId(), runId: 1, expired: false, ...artifact })),
    faults: (options.faults ?? []).map((fault) => ({ ...fault })),
  };
}

export const webUrl = (state) => `https://github.example/${state.repo}`;
export const getPull = (state, number) => found(state.pulls.find((pull) => pull.number === Number(number)));
export const pullCommits = (pull) => [pull.headSha, ...(pull.earlierShas ?? [])];

export function isCommit(state, sha) {
  const ofPulls = state.pulls.flatMap((pull) => [...pullCommits(pull), pull.baseSha, pull.mergeSha]);
  return [...Object.keys(state.commits), ...Object.values(state.refs), ...ofPulls].includes(sha);
}

/** The commit that a branch or sha names. Endpoints differ in the status that they give for an unknown one. */
export function resolveRef(state, ref, status) {
  const sha = state.refs[ref.replace(/^(refs\/)?heads\//, '')] ?? ref;
  return isCommit(state, sha) ? sha : fail(status, `No commit found for ${ref}`);
}

/** Stores something that the token has created. */
export function add(state, items, fields) {
  const id = nextId();
  items.push({
    ...fields,
    id,
    html_url: `${webUrl(state)}#${id}`,
    user: user(state.actor),
    created_at: now(),
    updated_at: now(),
  });
  return items.at(-1);
}
