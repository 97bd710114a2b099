import { error, info, warning } from '@actions/core';
import type { Report, Violation } from '../engine/report.ts';
import { isOpenError } from '../engine/score.ts';
import { describeDiagnostic } from '../input/diagnostic.ts';
import { renderConsole } from '../reporters/console.ts';
import { headlineOf } from '../reporters/headline.ts';
import { logSafe } from '../reporters/log-text.ts';
import { waiverLinesFor } from '../reporters/waiver-lines.ts';
import { redact } from '../secrets/redact.ts';

/** The runner shows ten annotations of a level for each step. The verdict takes one, and failed publishing may take two. */
const MAX_ANNOTATIONS = 7;

/** Prints the report and annotates what blocks. Annotations need no token, so they also appear on a fork's run. */
export function logReport(report: Report, blocks: boolean): void {
  info(renderConsole(report, { colour: true }));
  if (report.verdict !== 'fail' && report.verdict !== 'error') return;
  const annotate = blocks ? error : warning;
  const blockers = blockersOf(report);
  for (const blocker of blockers.slice(0, MAX_ANNOTATIONS)) annotate(logSafe(blocker));
  const hidden = blockers.length - MAX_ANNOTATIONS;
  const rest = hidden > 0 ? ` (${hidden} more in the job summary)` : '';
  const green = blocks ? '' : ' (warn-only: the job stays green)';
  annotate(logSafe(`${headlineOf(report)}${rest}${green}`));
}

export function logNote(message: string): void {
  info(logSafe(message));
}

export function logWarning(message: string): void {
  warning(logSafe(redact(message)));
}

export function logError(message: string): void {
  error(logSafe(redact(message)));
}

/** Findings that read the same are one, with a line that waives them all. */
function blockersOf(report: Report): string[] {
  const { diagnostics, results } = report;
  const faults = diagnostics.filter(({ severity }) => severity === 'error').map(describeDiagnostic);
  const rules = results.filter(({ passed }) => !passed).flatMap(({ evaluationResults }) => evaluationResults);
  const idsByText = new Map<string, Set<string>>();
  for (const { evaluator, violations } of rules) {
    for (const violation of violations.filter(isOpenError)) {
      const text = describeFinding(evaluator, violation);
      idsByText.set(text, (idsByText.get(text) ?? new Set<string>()).add(violation.id));
    }
  }
  const findings = [...idsByText].map(([text, ids]) => [text, ...waiverLinesFor(ids, report)].join('\n'));
  return [...new Set(faults), ...findings];
}

function describeFinding(rule: string, { type, message, evidence, remedy }: Violation): string {
  const proof = evidence.flatMap(({ label, excerpt }) => (excerpt ? `${label}: ${excerpt}` : []));
  return [`${rule} (${type}): ${message}`, ...proof, remedy].join('\n');
}
