import * as z from 'zod';
import { row } from './rows.ts';
import { count, flag, list, maybe, place, print, text } from './values.ts';

const happened = z.enum(['yes', 'maybe', 'no']).default('yes');

export const command = row(['words', 'traits'], {
  /** Joined by spaces, unless one is empty or holds a space. */
  words: z.union([text, z.tuple([text], text)]),
  traits: text.regex(/^[sfrcmua&?]*$/).default(''),
  ran: happened,
  in: text.default('.'),
  wrappers: list(text),
  env: z.record(text, text).default({}),
  redirects: list(
    row(['mode', 'fd', 'target'], {
      mode: z.enum(['read', 'write', 'append']),
      fd: z.union([count, z.literal('all')]),
      target: text,
      remote: z.literal(true).optional(),
    }),
  ),
  stdin: maybe(text),
  pipedTo: list(count),
  after: maybe(count),
  gitConfig: z.record(text, text).default({}),
});

export const file = row(['path', 'role', 'own'], {
  path: text,
  zone: z.enum(['project', 'scratch', 'outside', 'unresolved']).default('project'),
  role: z.enum(['source', 'test', 'config', 'document', 'other']).default('source'),
  own: flag,
});

const act = z.enum([
  'commit',
  'amend',
  'push',
  'force_push',
  'force_push_with_lease',
  'push_default_branch',
  'skip_hooks',
  'merge',
  'rebase',
  'tag',
  'stash',
  'create_branch',
  'delete_branch',
  'discard_work',
  'open_pull_request',
  'merge_pull_request',
  'publish',
  'release',
  'deploy',
  'destroy_infrastructure',
  'drop_database',
  'install',
  'pipe_download_to_shell',
  'format',
]);

/** `by` is a position in the call's commands. Files are positions in the record's `files`. */
const cause = { happened, by: count.optional() };

export const effect = z.union([
  z.object({ read: count, unseen: flag, ...cause }),
  z.object({
    write: count,
    created: flag,
    from: count.optional(),
    marks: list(text),
    swap: z.int().default(0),
    added: list(print),
    removed: list(print),
    ...cause,
  }),
  z.object({ delete: count, recursive: flag, to: count.optional(), ...cause }),
  z.object({ fetch: text, ...cause }),
  z.object({ post: z.literal(true), ...cause }),
  z.object({ act, targets: list(text), ...cause }),
]);

const origin = {
  id: text.optional(),
  thread: count.default(0),
  /** The thread's, unless given. */
  agent: text.optional(),
  ...place,
  /** Milliseconds after the latest event that has one, or else after the session's start. */
  ms: maybe(z.number()),
  /** In a fork: the session that had it first, and its id there. */
  inherited: z.tuple([text, text]).optional(),
};
const gist = { cues: list(text), length: count.default(0), keys: list(text), excerpt: text.default('') };

export const call = row(['call', 'line', 'ms', 'id', 'tool', 'approval', 'effects', 'commands'], {
  call: z.enum([
    'shell',
    'read',
    'search',
    'edit',
    'fetch',
    'todos',
    'ask',
    'plan',
    'delegate',
    'post',
    'internal',
    'unknown',
  ]),
  tool: text,
  ...origin,
  id: text,
  /** The first call of its batch, if that is another. */
  batch: count.optional(),
  status: z
    .enum(['ok', 'failed', 'unfinished', 'pending', 'rejected', 'blocked', 'nobody_to_ask', 'invalid'])
    .default('ok'),
  permission: z.enum(['approved', 'unattended', 'unknown']).default('unknown'),
  /** The permission is known from the audit log. */
  logged: flag,
  exit: maybe(z.number()),
  unanalysed: flag,
  pastLimit: flag,
  /** The folder searched, or the agent delegated to. */
  argument: text.optional(),
  commands: list(command),
  effects: list(effect),
  /** A position in the record's `approvals`. */
  approval: count.optional(),
});

export const event = z.union([
  call,
  row(['human', 'line', 'ms', 'id', 'cues'], {
    human: z.enum(['prompt', 'mid_turn', 'command', 'command_body', 'rejection', 'answer', 'unseen']),
    ...origin,
    ...gist,
  }),
  row(['context', 'line', 'ms', 'id', 'path'], {
    context: z.enum(['instructions', 'attachment']),
    path: text,
    ...origin,
  }),
  row(['message', 'line', 'ms', 'length', 'cues'], { message: z.literal('message'), ...origin, ...gist }),
  row(['other', 'line', 'ms'], { other: z.literal('other'), ...origin }),
]);
