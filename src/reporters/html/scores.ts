import type { Report, Result } from '../../engine/report.ts';
import { groupBy } from '../../input/group.ts';
import { ruleUrl } from '../links.ts';
import { hasFindings, type RuleRow, ruleRowsOf } from '../rule-rows.ts';
import { findingsOf, SESSIONLESS } from '../wording.ts';
import { type Content, html, type Markup } from './markup.ts';
import { badge, type Column, outcomeBadge, type Tone, table, UNKNOWN } from './parts.ts';
import { sessionLink } from './sessions.ts';
import type { View } from './view.ts';

/** Only a rule with findings has a row. The others are named by how they came out. */
export function scoreTables(view: View): Content {
  if (view.digest.results.length === 0) return null;
  const rules = ruleRowsOf(view.digest.results);
  const quiet = rules.filter((row) => !hasFindings(row));
  return html`<div class="pair">${resultTable(view)}${ruleTable(rules.filter(hasFindings), view)}</div>
    ${ruleList(quiet, view)}`;
}

function ruleTable(rows: RuleRow[], { report }: View): Content {
  const columns: Column<RuleRow>[] = [
    { name: 'Rule', cell: (row) => ruleLink(row, report) },
    { name: 'Result', cell: (row) => badge(toneOf(row), findingsOf(row)) },
    { name: 'Score', kind: 'number', cell: ({ score }) => score },
  ];
  return table('Scores by rule', columns, rows);
}

function ruleList(rows: RuleRow[], { report }: View): Content {
  const items = [...groupBy(rows, findingsOf)].map(
    ([outcome, rules]) => html`<li>${badge(toneOf(rules[0]), outcome)}:
      ${rules.map((row, index) => [index > 0 && ', ', ruleLink(row, report)])}</li>`,
  );
  return items.length > 0 && html`<ul class="small" aria-label="Rules with no error or warning">${items}</ul>`;
}

function ruleLink({ rule, question }: RuleRow, report: Report): Markup {
  return html`<a href="${ruleUrl(report, rule)}" title="${question}">${rule}</a>`;
}

function toneOf({ errors, warnings, waived, noted, score }: RuleRow): Tone {
  if (errors > 0) return 'bad';
  if (warnings > 0) return 'warn';
  return noted || waived > 0 || score === null ? 'quiet' : 'good';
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
