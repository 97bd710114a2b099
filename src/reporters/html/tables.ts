import type { Result } from '../../engine/report.ts';
import { groupBy } from '../../input/group.ts';
import { type FileRow, fileRowsOf, STATUS_WORDS, tallyOf } from '../file-rows.ts';
import { dollars, lasting } from '../inspect/layout.ts';
import { ruleUrl } from '../links.ts';
import { type RuleRow, ruleRowsOf } from '../rule-rows.ts';
import { findingsOf, SESSIONLESS } from '../wording.ts';
import { type Content, html, type Markup, prose } from './markup.ts';
import { badge, type Column, outcomeBadge, type Tone, table, UNKNOWN } from './parts.ts';
import type { SessionView, View } from './view.ts';

export function scoreTables(view: View): Content {
  const { report, digest } = view;
  if (digest.results.length === 0) return null;
  const rows = ruleRowsOf(digest.results);
  const ruleLink = ({ rule }: RuleRow) => html`<a href="${ruleUrl(report, rule)}">${rule}</a>`;
  const idle = rows.filter(({ score }) => score === null);
  const columns: Column<RuleRow>[] = [
    { name: 'Rule', cell: ruleLink },
    { name: 'Result', cell: (row) => badge(toneOf(row), findingsOf(row)) },
    { name: 'Score', kind: 'number', cell: ({ score }) => score },
  ];
  return html`<div class="pair">${resultTable(view)}<div class="stack">
    ${table(
      'Scores by rule',
      columns,
      rows.filter(({ score }) => score !== null),
    )}
    ${idle.length > 0 && html`<p class="muted small">Nothing to check for ${idle.map((row, index) => [index > 0 && ', ', ruleLink(row)])}.</p>`}
    </div></div>`;
}

function toneOf({ errors, warnings, waived, noted }: RuleRow): Tone {
  if (errors > 0) return 'bad';
  if (warnings > 0) return 'warn';
  return noted || waived > 0 ? 'quiet' : 'good';
}

function resultTable({ digest: { results }, sessions }: View): Content {
  const hasCases = results.some(({ testCaseId }) => testCaseId !== null);
  const subjectOf = ({ kind, sessionId, testCaseId }: Result) => {
    const session = sessions.get(sessionId);
    if (session) return sessionLink(session);
    return sessionId ?? (testCaseId === null ? SESSIONLESS[kind] : 'no session');
  };
  const caseColumn: Column<Result> = { name: 'Test case', kind: 'name', cell: (row) => row.testCaseId ?? UNKNOWN };
  const columns: Column<Result>[] = [
    { name: 'Result', cell: ({ passed }) => outcomeBadge(passed) },
    ...(hasCases ? [caseColumn] : []),
    { name: 'Session', kind: 'name', cell: subjectOf },
    { name: 'Score', kind: 'number', cell: ({ score }) => score },
    { name: 'Needs', kind: 'number', cell: ({ passThreshold }) => passThreshold },
  ];
  return table(hasCases ? 'Scores by test case' : 'Scores by session', columns, results);
}

function sessionLink({ anchor, id }: SessionView): Markup {
  return html`<a href="#${anchor}">${id}</a>`;
}

export function fileTable({ report }: View): Content {
  const rows = fileRowsOf(report);
  if (rows.length === 0) return null;
  const columns: Column<FileRow>[] = [
    {
      name: 'File',
      kind: 'name',
      cell: ({ path, change }) => html`<code>${path}</code>${change && prose(` (${change})`)}`,
    },
    { name: 'Status', cell: (row) => badge(fileToneOf(row), STATUS_WORDS[row.status]) },
    { name: 'Depth', cell: ({ depth }) => prose(depth ?? UNKNOWN) },
    { name: 'Worst finding', cell: ({ severity }) => severity ?? UNKNOWN },
  ];
  return html`<p>${tallyOf(rows)}</p>${table('Changed files', columns, rows)}`;
}

function fileToneOf({ severity, status }: FileRow): Tone {
  if (severity) return severity === 'error' ? 'bad' : 'warn';
  return status === 'tested' ? 'good' : 'quiet';
}

export function usageTables({ sessions }: View): Content {
  const rows = [...sessions.values()];
  if (rows.length === 0) return null;
  const metadataOf = ({ results }: SessionView) => results[0]?.metadata;
  const costs = rows.flatMap((row) => metadataOf(row)?.cost ?? []);
  const total = dollars(costs.reduce((sum, cost) => sum + cost, 0));
  const known = (value: number | null | undefined, worded: (value: number) => string) =>
    typeof value === 'number' ? worded(value) : UNKNOWN;
  const columns: Column<SessionView>[] = [
    { name: 'Session', kind: 'name', cell: sessionLink },
    { name: 'Agent', cell: (row) => metadataOf(row)?.agent ?? UNKNOWN },
    { name: 'Model', cell: (row) => metadataOf(row)?.model ?? UNKNOWN },
    { name: 'Tool calls', kind: 'number', cell: ({ toolCalls }) => grouped(toolCalls) },
    { name: 'Failed calls', kind: 'number', cell: ({ failedToolCalls }) => grouped(failedToolCalls) },
    { name: 'Human turns', kind: 'number', cell: ({ humanTurns }) => grouped(humanTurns) },
    { name: 'Time', kind: 'number', cell: (row) => known(metadataOf(row)?.duration, lasting) },
    { name: 'Cost', kind: 'number', cell: (row) => known(metadataOf(row)?.cost, dollars) },
  ];
  return html`${costs.length > 1 && html`<p>${total} in all, for the ${costs.length} sessions whose cost is known.</p>`}
    ${table('Usage by session', columns, rows)}${tokenTable(rows)}`;
}

const TOKENS = [
  ['input', 'Input tokens'],
  ['output', 'Output tokens'],
  ['cacheRead', 'Cache read'],
  ['cacheWrite', 'Cache write'],
] as const;

function tokenTable(sessions: SessionView[]): Content {
  const models = [
    ...groupBy(
      sessions.flatMap(({ usage = [] }) => usage),
      ({ model }) => model,
    ).values(),
  ];
  const counts = TOKENS.map(
    ([key, name]): Column<(typeof models)[number]> => ({
      name,
      kind: 'number',
      cell: (uses) => grouped(uses.reduce((sum, use) => sum + use[key], 0)),
    }),
  );
  return table('Tokens by model', [{ name: 'Model', cell: ([{ model }]) => model }, ...counts], models);
}

function grouped(count: number): string {
  return count.toLocaleString('en-US');
}
