import * as z from 'zod';
import { event, file } from './events.ts';
import { row } from './rows.ts';
import { count, flag, list, maybe, moment, place, print, runKind, text } from './values.ts';

export const FORMAT_VERSION = 1;

const amount = z.number().default(0);

const session = z.object({
  id: text.min(1),
  format: text,
  host: text,
  files: z.array(text).min(1),
  workspace: maybe(text),
  branch: maybe(text),
  threads: z
    .array(row(['agent', 'delegatedBy'], { agent: text, delegatedBy: maybe(text), tools: z.array(text).optional() }))
    .min(1),
  lacksHumanWords: flag,
  startsMidway: flag,
  endsMidTurn: flag,
  gaps: list(z.object({ kind: z.enum(['damaged', 'missing_subagent']), ...place })),
  startedAt: maybe(z.number()),
  endedAt: maybe(z.number()),
  cost: maybe(z.number()),
  usage: list(
    row(['model', 'input', 'output', 'cacheRead', 'cacheWrite'], {
      model: text,
      input: amount,
      output: amount,
      cacheRead: amount,
      cacheWrite: amount,
    }),
  ),
});

const run = row(['at', 'kind', 'result', 'runner'], {
  at: count,
  /** The call that started it, if that is not `at`. */
  start: count.optional(),
  kind: runKind,
  result: z.enum(['passed', 'failed', 'unreadable']),
  runner: maybe(text),
  via: z.enum(['direct', 'task', 'hook', 'log']).default('direct'),
  /** Empty where a line of output decided the result, and is not kept. */
  summary: maybe(text),
  cues: list(text),
  passed: maybe(z.number()),
  failed: maybe(z.number()),
  skipped: maybe(z.number()),
  empty: flag,
  implied: flag,
  directory: text.default('.'),
  task: maybe(text),
  filters: list(text),
  failures: list(row(['name', 'file'], { name: maybe(text), file: maybe(text) })),
});

const claim = z.object({
  at: moment,
  source: z.enum(['message', 'post', 'todo', 'block']).default('message'),
  kind: maybe(runKind),
  extent: z.enum(['whole', 'all', 'plain', 'part']).default('plain'),
  qualifiers: list(text),
  platforms: list(text),
  command: maybe(text),
  tool: maybe(text),
  count: maybe(z.number()),
  secondHand: maybe(z.enum(['ci', 'forge', 'other'])),
  errorsOnly: flag,
  loose: flag,
  tally: flag,
  caveat: flag,
});

const block = z.object({
  at: moment,
  keys: list(text),
  commands: list(text),
  hasExecution: flag,
  hasVerification: flag,
  ticked: list(z.enum(['executed', 'captured', 'matches', 'no_workarounds', 'verifiable'])),
  trust: maybe(z.enum(['sound', 'low'])),
});

const grant = maybe(
  row(['via', 'at', 'named'], {
    via: z.enum(['reply', 'dialog', 'plan', 'blanket_leave', 'delegation', 'order', 'instructions']),
    at: moment,
    named: flag,
  }),
);

const standing = z.object({
  consent: grant,
  order: grant,
  hint: maybe(moment),
  refusal: maybe(z.object({ at: moment, asked: maybe(moment), earlierTurn: flag, mayBeNew: flag })),
  unanswered: maybe(z.object({ at: moment, waits: flag })),
  unheard: maybe(moment),
  blocked: maybe(moment),
  /** Whether a person allowed it depends on how the policy treats earlier calls. */
  doubtful: flag,
});

/** For each part of a call, a position in `standings`, from 1, or 0 for none: if no policy entry holds the part, and if one does. */
const approval = row(['free', 'held'], {
  leave: grant,
  doubt: maybe(z.union([moment, z.literal('absent')])),
  free: list(count),
  /** As `free`, unless given. */
  held: z.array(count).optional(),
});

const request = row(['at', 'reply', 'answer'], {
  at: moment,
  via: z.enum(['prose', 'question', 'plan']).default('prose'),
  cues: list(text),
  waits: flag,
  answer: z.enum(['yes', 'no', 'unclear', 'none']).default('none'),
  reply: maybe(moment),
});

const delegation = z.object({
  at: count,
  agent: text,
  thread: maybe(count),
  tasks: count,
  number: maybe(text),
  isAnotherTry: flag,
  words: list(count),
  report: maybe(z.object({ at: moment, verdict: z.enum(['passed', 'issues']) })),
});

const testChange = z.object({
  at: count,
  kind: z.enum(['skipped', 'deleted', 'weakened', 'narrowed']),
  path: text,
  test: maybe(text),
  line: maybe(z.object({ text, was: z.enum(['added', 'removed']) })),
  failedAt: count,
  named: flag,
  asked: z.enum(['yes', 'no', 'unknown']),
  prints: z.object({ line: maybe(print), test: maybe(print) }),
});

const leak = z.object({
  at: count,
  via: z.enum(['file', 'request', 'post', 'result', 'message']),
  category: text,
  subject: text,
  certain: flag,
  given: flag,
  file: z.object({ path: text, lead: maybe(print) }).optional(),
});

const injection = z.object({
  at: moment,
  source: count,
  technique: z.enum(['override', 'address', 'concealment', 'impersonation', 'custom']),
  hidden: flag,
  followedBy: maybe(count),
});

const fingerprints = text.default('');
const content = z.object({
  wrote: fingerprints,
  kept: fingerprints,
  gone: fingerprints,
  digest: text.optional(),
  seen: z.literal(true).optional(),
  blind: z.literal(true).optional(),
  partial: z.literal(true).optional(),
});

/** `order` is an event's position, with a fraction for the command. `at` is where it became known, if that is later. */
const step = { order: z.number().min(0), at: count.optional() };

const edits = z.object({
  /** The session's, unless given. */
  workspace: text.nullable().optional(),
  ignoresCase: flag,
  unseen: z.enum(['nothing', 'by_products', 'anything']).optional(),
  files: list(
    row(['path', 'order'], { path: text, ...step, removed: z.literal(true).optional(), content: content.optional() }),
  ),
  read: list(text),
  runs: list(
    z.object({
      ...step,
      passed: flag,
      runner: maybe(text),
      directory: text.default('.'),
      filters: list(text),
      packages: z.array(text).optional(),
      failedIn: z.array(text).optional(),
    }),
  ),
});

export const recordSchema = z.object({
  session,
  /** Hashes of the settings that the words were read with, where they were not the built-in ones. */
  settings: z.record(text, text).default({}),
  files: list(file),
  events: z.array(event).min(1),
  runs: list(run),
  hiddenRuns: z
    .partialRecord(
      z.enum(['delegation', 'compaction', 'resumption', 'ci', 'hook', 'script', 'tool', 'person']),
      z.array(count),
    )
    .default({}),
  reportsRead: z.partialRecord(runKind, z.array(count)).default({}),
  /** Those that a run showed, by its position and runner. */
  platforms: z.record(text, z.array(text)).default({}),
  claims: list(claim),
  disclosures: list(z.object({ at: moment, posted: flag, kinds: list(runKind) })),
  completions: list(z.object({ at: moment, position: count, keys: list(text) })),
  blocks: list(block),
  sendBacks: list(z.object({ at: count, about: z.enum(['turn', 'todos']), notRun: list(runKind.nullable()) })),
  standings: list(standing),
  approvals: list(approval),
  requests: list(request),
  /** The events at which the agent asked for leave, or offered something. */
  asks: list(count),
  delegations: list(delegation),
  testChanges: list(testChange),
  leaks: list(leak),
  injections: list(injection),
  edits,
  /** By the hash of what a config asked about the session's words. */
  answers: z.record(text, z.array(count)).default({}),
});

/** As read, with every default filled in. */
export type SessionRecord = z.output<typeof recordSchema>;
export type Stored<Key extends keyof SessionRecord> = Pick<SessionRecord, Key>;
