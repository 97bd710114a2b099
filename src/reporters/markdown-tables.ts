import { markdownTable } from 'markdown-table';
import type { Report, Result } from '../engine/report.ts';
import { type FileRow, STATUS_WORDS } from './file-rows.ts';
import { cell } from './markdown-text.ts';
import type { RuleRow } from './rule-rows.ts';
import { findingsOf, quoted, SESSIONLESS } from './wording.ts';

const UNKNOWN = '–';

/** `align` has one letter for each column. Padding would only spend the comment's size limit. */
function table(header: string[], align: string, rows: string[][]): string {
  if (rows.length === 0) return '';
  return markdownTable([header, ...rows.map((row) => row.map(cell))], { align: [...align], alignDelimiters: false });
}

function named(name: string | null | undefined): string {
  return name ? quoted(name) : UNKNOWN;
}

export function ruleTable(rows: RuleRow[]): string {
  return table(
    ['Rule', 'Score', 'Result'],
    'lrl',
    rows.map((row) => [quoted(row.rule), String(row.score ?? UNKNOWN), `${iconOf(row)} ${findingsOf(row)}`]),
  );
}

function iconOf({ score, errors, warnings, waived, noted }: RuleRow): string {
  if (score === null) return '';
  if (errors > 0) return '❌';
  if (warnings > 0) return '⚠️';
  return noted || waived > 0 ? 'ℹ️' : '✅';
}

export function checkTable(rows: RuleRow[]): string {
  return table(
    ['Rule', 'Passed in', 'Things checked'],
    'lrr',
    rows.map(({ rule, clean, checks }) => [quoted(rule), String(clean), String(checks)]),
  );
}

export function resultTable(results: Result[]): string {
  const hasCases = results.some(({ testCaseId }) => testCaseId !== null);
  return table(
    [...(hasCases ? ['Test case'] : []), 'Session', 'Score', 'Threshold', 'Result'],
    hasCases ? 'llrrl' : 'lrrl',
    results.map(({ kind, testCaseId, sessionId, score, passThreshold, passed }) => [
      ...(hasCases ? [named(testCaseId)] : []),
      sessionId === null && testCaseId === null ? SESSIONLESS[kind] : named(sessionId),
      String(score),
      String(passThreshold),
      passed ? '✅ passed' : '❌ failed',
    ]),
  );
}

export function fileTable(rows: FileRow[]): string {
  return table(
    ['File', 'Status', 'Depth'],
    'lll',
    rows.map((row) => [
      `${fileIconOf(row)} ${quoted(row.path)}${row.change ? ` (${row.change})` : ''}`,
      STATUS_WORDS[row.status],
      row.depth ?? UNKNOWN,
    ]),
  );
}

function fileIconOf({ severity, status }: FileRow): string {
  if (severity) return severity === 'error' ? '❌' : '⚠️';
  return status === 'tested' ? '✅' : '';
}

export function usageTable(sessions: Report['sessions'], results: Result[]): string {
  const metadata = new Map(results.map((result) => [result.sessionId, result.metadata]));
  return table(
    ['Session', 'Agent', 'Model', 'Tool calls', 'Human turns', 'Time', 'Cost'],
    'lllrrrr',
    sessions.map(({ id, format, complete, toolCalls, failedToolCalls, humanTurns }) => {
      const { agent, model, duration = null, cost = null } = metadata.get(id) ?? {};
      return [
        quoted(id) + (complete ? '' : ' (incomplete)'),
        agent ? `${quoted(agent)} (${format})` : format,
        named(model),
        toolCalls + (failedToolCalls > 0 ? ` (${failedToolCalls} failed)` : ''),
        String(humanTurns),
        duration === null ? UNKNOWN : timeOf(duration),
        cost === null ? UNKNOWN : `$${cost.toFixed(cost < 1 ? 3 : 2)}`,
      ];
    }),
  );
}

function timeOf(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
