import { type AnnotationProperties, error, info, warning } from '@actions/core';
import type { Location, Report } from '../engine/report.ts';
import { describeDiagnostic, isError } from '../input/diagnostic.ts';
import { annotationText, annotationTitle } from '../reporters/annotation-text.ts';
import { renderConsole } from '../reporters/console.ts';
import { headlineOf } from '../reporters/headline.ts';
import { logSafe } from '../reporters/log-text.ts';
import { locatedFindingsOf, openFindingsOf, type Placed } from '../reporters/placed-findings.ts';
import { counted } from '../reporters/wording.ts';
import { redact } from '../secrets/redact.ts';

/** The runner shows ten annotations of a level for each step. The verdict takes one, and failed publishing may take two. */
const MAX_ANNOTATIONS = 7;

interface Annotating {
  /** The job goes red. */
  blocks: boolean;
  /** No check run shows the findings on their lines, so the log does. Both would show each of them twice. */
  onLines: boolean;
}

export function logReport(report: Report): void {
  info(renderConsole(report, { colour: !process.env.NO_COLOR }));
}

/** Annotations in the log need no token, so they also appear on a fork's run. */
export function logAnnotations(report: Report, annotating: Annotating): void {
  const stopped = report.verdict === 'fail' || report.verdict === 'error';
  const blockers = stopped
    ? openFindingsOf({ ...report, results: report.results.filter(({ passed }) => !passed) })
    : [];
  const errors = blockers.filter(({ first }) => first.severity === 'error');
  const used = stopped ? annotateBlockers(errors, report, annotating) : 0;
  if (!annotating.onLines) return;
  const blocking = new Set(errors.flatMap(({ ids }) => ids));
  const others = locatedFindingsOf(report).filter(({ first }) => placeOf(first.location) && !blocking.has(first.id));
  // With `warn-only`, what would block has taken its share of the warnings.
  const room = MAX_ANNOTATIONS - (annotating.blocks ? 0 : used);
  for (const finding of others.slice(0, room)) warning(textOf(finding, report), placeOf(finding.location));
  if (others.length > room) warning(`${counted(others.length - room, 'more finding')} in the job summary.`);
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

/** Annotates what blocks, then the verdict, and says how many came before the verdict. */
function annotateBlockers(errors: Placed[], report: Report, { blocks, onLines }: Annotating): number {
  const faults = new Set(report.diagnostics.filter(isError).map(describeDiagnostic));
  const blockers = [
    ...[...faults].map((fault) => ({ text: logSafe(fault), place: undefined })),
    ...errors.map((each) => ({
      text: textOf(each, report),
      place: onLines ? placeOf(each.first.location) : undefined,
    })),
  ];
  const annotate = blocks ? error : warning;
  const shown = blockers.slice(0, MAX_ANNOTATIONS);
  for (const { text, place } of shown) annotate(text, place);
  const hidden = blockers.length - shown.length;
  const rest = hidden > 0 ? ` (${hidden} more in the job summary)` : '';
  const green = blocks ? '' : ' (warn-only: the job stays green)';
  annotate(logSafe(`${headlineOf(report)}${rest}${green}`));
  return shown.length;
}

function textOf(finding: Placed, report: Report): string {
  return `${annotationTitle(finding)}: ${annotationText(finding, report)}`;
}

function placeOf(location: Location | undefined): AnnotationProperties | undefined {
  return location?.side === 'head' ? { file: logSafe(location.path), startLine: location.line ?? 1 } : undefined;
}
