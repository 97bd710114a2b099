// Sentences that several formats share. As in a finding's message, untrusted text stands between backticks.

import type { Evidence, Location, Report, Result, Waiver } from '../engine/report.ts';
import { NO_CONFIG } from '../engine/verdict.ts';
import type { Diagnostic } from '../input/diagnostic.ts';
import { firstOf } from '../input/suggest.ts';
import type { Group } from './digest.ts';
import type { RuleRow } from './rule-rows.ts';

const LONGEST_NAME = 120;
const LISTED = 5;
const GENERATED_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-z]{24,}/gi;
const ARTIFACTS = 'validation artifacts';
/** The names of the results that have neither a session nor a case. */
export const SESSIONLESS = { changes: 'changed files', validation: ARTIFACTS, session: 'missing transcript' };

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A long name keeps its end, where paths and ids differ. */
export function quoted(name: string): string {
  const short = name.length > LONGEST_NAME ? `…${name.slice(-LONGEST_NAME)}` : name;
  return `\`${short.replaceAll('`', "'")}\``;
}

/** A sentence without the marks around its quotations. */
export function plain(sentence: string): string {
  return sentence.replaceAll('`', '');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A generated id keeps both its ends, since many begin with the time. */
export function shortened(name: string): string {
  return name.replace(GENERATED_ID, (id) => (/\d/.test(id) ? `${id.slice(0, 8)}…${id.slice(-4)}` : id));
}

export function fileNameOf(path: string): string {
  return shortened(path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1));
}

export function listed(items: string[]): string {
  return firstOf(items, LISTED);
}

export function placeOf({ file, line }: Pick<Evidence | Diagnostic, 'line'> & { file: string }): string {
  return typeof line === 'number' ? `${file}:${line}` : file;
}

export function locationOf({ path, line, side }: Location): string {
  return placeOf({ file: path, line }) + (side === 'base' && line !== null ? ' (removed)' : '');
}

export function nameOf({ kind, testCaseId, sessionId }: Result): string {
  if (testCaseId !== null) return `test case ${quoted(testCaseId)}`;
  return sessionId === null ? SESSIONLESS[kind] : `session ${quoted(shortened(sessionId))}`;
}

export function shortNameOf({ kind, testCaseId, sessionId }: Result): string {
  if (testCaseId !== null) return quoted(testCaseId);
  return sessionId === null ? SESSIONLESS[kind] : quoted(shortened(sessionId));
}

/** How often a finding happened, its ids and, where its moments do not tell, in which results. */
export function referenceOf({ first, ids, results }: Group, report: Report): string {
  const parts = ids.size > 1 ? [`${ids.size} times`] : [];
  parts.push(`${ids.size > 1 ? 'ids' : 'id'} ${listed([...ids].map(quoted))}`);
  const isUnclear = [...results].some(
    ({ testCaseId, sessionId }) =>
      testCaseId !== null || (sessionId !== null && (results.size > 1 || first.evidence.length === 0)),
  );
  if (isUnclear && report.results.length > 1) parts.push(`in ${listed([...new Set([...results].map(shortNameOf))])}`);
  return parts.join(' · ');
}

export function kindOf({ rule, first }: Group): string {
  return `${rule}/${first.type}`;
}

/** The kind and the ids share a line, so that a search for the one finds the others. */
export function namedReferenceOf(group: Group, report: Report): string {
  return `${quoted(kindOf(group))} · ${referenceOf(group, report)}`;
}

export function waiverOf({ by, reason }: Waiver): string {
  return `Waived by ${quoted(by)}: \`${reason.replaceAll('`', "'")}\``;
}

export function shortfallOf(result: Result): string {
  const cause = `Warnings take ${nameOf(result)} to ${result.score}, below its pass threshold of ${result.passThreshold}`;
  return `${cause}, though no finding is an error. Resolve the warnings, or lower the threshold.`;
}

export function findingsOf({ errors, warnings, waived, expected, noted, score }: RuleRow): string {
  if (score === null) return 'not applicable';
  const parts = [
    errors > 0 && counted(errors, 'error'),
    warnings > 0 && counted(warnings, 'warning'),
    waived > 0 && `${waived} waived`,
    expected > 0 && counted(expected, 'expected violation'),
    noted && errors + warnings === 0 && 'noted, not scored',
  ];
  return parts.filter(Boolean).join(', ') || 'passed';
}

/** What was judged, and by which config. */
export function scopeOf(report: Report): string {
  return [judgedOf(report), configOf(report)].filter(Boolean).join(' · ');
}

export function configOf({ configSource }: Report): string {
  return configSource === NO_CONFIG ? '' : quoted(configSource);
}

export function judgedOf({ sessions, results }: Report): string {
  const calls = sessions.reduce((sum, { toolCalls }) => sum + toolCalls, 0);
  const incomplete = sessions.filter(({ complete }) => !complete).length;
  const casesIn = (some: Result[]) => new Set(some.flatMap(({ testCaseId }) => testCaseId ?? [])).size;
  const [cases, failed] = [casesIn(results), casesIn(results.filter(({ passed }) => !passed))];
  return [
    counted(sessions.length, 'session') + (incomplete > 0 ? ` (${incomplete} incomplete)` : ''),
    sessions.length > 0 && counted(calls, 'tool call'),
    cases > 0 && `${cases - failed} of ${counted(cases, 'test case')} passed`,
    results.some(({ kind }) => kind === 'validation') && ARTIFACTS,
  ]
    .filter(Boolean)
    .join(' · ');
}
