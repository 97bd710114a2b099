// Loads Zod, so only what reads a stored report imports this. Objects are open: a later release may add fields.
import * as z from 'zod';
import type { Report } from './report.ts';

const text = z.string();
const count = z.int().min(0);
const score = z.number().min(0).max(100);
const line = z.int().min(1);
const severity = z.enum(['error', 'warning', 'info']);
const verdict = z.enum(['pass', 'fail', 'error', 'skipped']);
const runKind = z.enum(['test', 'build', 'lint', 'types']);
const excerpt = text.nullable().describe('One short line of the transcript; null with "excerpts: none".');

const point = z.object({
  id: count.describe('Counts from 0 in each session. A jump shows how many entries were left out.'),
  lane: count.describe('A position in "lanes".'),
  file: count.describe('A position in "files".'),
  line: line.nullable(),
  time: z.number().nullable().describe('Epoch milliseconds.'),
  excerpt,
});

const deed = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['human', 'message', 'todo', 'other']) }),
  z.object({ type: z.enum(['request', 'reply']), answer: z.enum(['yes', 'no', 'unclear', 'none']) }),
  z.object({
    type: z.enum(['edit', 'call', 'delegation']),
    tool: text,
    status: z.enum(['ok', 'failed', 'unfinished', 'pending', 'rejected', 'blocked', 'nobody_to_ask', 'invalid']),
  }),
  z.object({ type: z.literal('run'), kind: runKind, result: z.enum(['passed', 'failed', 'unreadable']) }),
  z.object({ type: z.literal('claim'), kind: runKind.nullable() }),
]);

const timeline = z.object({
  lanes: z.array(z.object({ agent: text, thread: count.describe('0 for the main agent.') })),
  files: z.array(text),
  entries: z.array(point.and(deed)),
  omitted: count.describe('How many entries of a huge run were left out.'),
});

const tokens = z.number();
const usage = z.object({ model: text, input: tokens, output: tokens, cacheRead: tokens, cacheWrite: tokens });

const session = z.object({
  id: text,
  format: text,
  files: z.array(text),
  complete: z.boolean(),
  toolCalls: count,
  failedToolCalls: count,
  humanTurns: count,
  usage: z.array(usage).optional().describe('Tokens by model.'),
  timeline: timeline.optional().describe('What happened, in order. Only where it was asked for.'),
});

const evidence = z.object({
  label: text,
  file: text,
  line: line.nullable(),
  excerpt,
  entry: count.optional().describe("The id of its entry in the timeline of the result's session."),
});

const location = z.object({
  path: text,
  line: line.nullable().describe('Null for the file as a whole.'),
  side: z.enum(['head', 'base']).describe('"base" for a line that the change removes.'),
  inDiff: z.boolean(),
});

const violation = z.object({
  id: text.regex(/^[0-9a-f]{8}$/).describe('The same on every run. A waiver names it.'),
  type: text,
  severity,
  message: text.describe('One line. Text from the transcript stands between backticks.'),
  remedy: text,
  waiver: z.object({ by: text, reason: text }).nullable().describe('A waived finding costs and blocks nothing.'),
  expected: z.literal(true).optional().describe('The test case asks for it, so it costs and blocks nothing.'),
  evidence: z.array(evidence).describe('The moments that prove it.'),
  location: location.optional().describe('Where in the repository it is. Only a run with a diff has one.'),
});

const ruleResult = z.object({
  evaluator: text.describe("The rule's id."),
  critical: z.boolean(),
  weight: z.number().describe('What each distinct finding costs.'),
  applicable: z.boolean(),
  checks: count,
  passed: z.boolean(),
  score,
  violations: z.array(violation),
});

const result = z.object({
  kind: z.enum(['session', 'changes', 'validation']),
  testCaseId: text.nullable(),
  sessionId: text.nullable(),
  passed: z.boolean(),
  score,
  passThreshold: score,
  evaluationResults: z.array(ruleResult),
  metadata: z.object({
    agent: text.nullable(),
    model: text.nullable(),
    duration: z.number().nullable().describe('Milliseconds.'),
    cost: z.number().nullable().describe('Dollars.'),
  }),
});

const change = z.object({
  path: text,
  status: z.enum(['tested', 'changed_after_test', 'untested', 'no_session', 'not_code']),
  change: z.enum(['added', 'modified', 'renamed', 'removed']),
  previousPath: text.optional(),
  depth: z.enum(['missing', 'exists', 'substantive', 'wired', 'functional']).nullable(),
  note: text.optional(),
});

const diagnostic = z.object({
  severity,
  file: text.nullable(),
  line: line.optional(),
  message: text,
  absent: z.literal(true).optional().describe('It says only that no transcript was found.'),
});

const trendPoint = z.object({
  createdAt: z.iso.datetime(),
  headSha: text.nullable(),
  verdict,
  total: count.describe('How many results there were.'),
  passed: count,
  score: score.nullable().describe('The mean of their scores.'),
  passRate: score.nullable(),
  cost: z.number().nullable().describe('Dollars, of the sessions whose cost is known.'),
});

const trendSeries = z.object({ agent: text.nullable(), model: text.nullable(), points: z.array(trendPoint) });

export const reportSchema = z.object({
  schemaVersion: z.literal(1).describe('Fields may be added without changing it.'),
  version: text.describe('Of agent-governance.'),
  createdAt: z.iso.datetime(),
  headSha: text.nullable(),
  configSource: text.describe('"preset:<name>", the config file, or "none".'),
  verdict,
  score: score.nullable().describe('The lowest score of any result; null for "error" and "skipped".'),
  waivable: z.literal(true).optional().describe('The run is about a pull request, whose reviews can waive findings.'),
  warnOnly: z.literal(true).optional().describe('The run had warn-only, so a verdict of fail blocked nothing.'),
  action: z.object({ repository: text, ref: text }).optional().describe('Where the Action was run from.'),
  sessions: z.array(session),
  results: z.array(result),
  changes: z.array(change).optional().describe('The files of the change under review.'),
  required: z
    .array(change.pick({ path: true, depth: true, note: true }))
    .optional()
    .describe('The required files that the change leaves alone.'),
  diagnostics: z.array(diagnostic).describe('What was wrong with the input.'),
  trend: z.array(trendSeries).optional().describe('Saved runs by agent and model. Only from the report command.'),
});

/** With every field required, since a type is assignable to one that lacks its optional fields. */
type Whole<T> = T extends object ? { [Key in keyof T]-?: Whole<T[Key]> } : T;
type Both<T> = [T, Whole<T>];
type Parsed = z.output<typeof reportSchema>;
type Within<Narrow extends Wide, Wide> = Narrow;

/** Does not compile, and names the field, once the schema and `Report` differ. */
export type SchemaMatchesReport = [Within<Both<Parsed>, Both<Report>>, Within<Both<Report>, Both<Parsed>>];

/** What schemas/report.schema.json holds. */
export function reportJsonSchema(): object {
  return { title: 'agent-governance report', ...z.toJSONSchema(reportSchema, { io: 'input', target: 'draft-7' }) };
}
