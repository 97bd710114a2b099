import type { Report } from '../engine/report.ts';
import { gradeOf } from '../engine/score.ts';
import { isError } from '../input/diagnostic.ts';
import { type Digest, digestOf, sizeOf } from './digest.ts';
import { counted } from './wording.ts';

export const VERDICTS = { pass: 'Passed', fail: 'Failed', error: 'Could not evaluate', skipped: 'Skipped' };

export const EXCUSE = 'The job stays green, because `warn-only` is on.';

/** The gate failed, and nothing is blocked by that. */
export function isExcused({ verdict, warnOnly }: Report): boolean {
  return verdict === 'fail' && warnOnly === true;
}

/** The verdict in one plain line. It holds no transcript text, and is short enough for a commit status. */
export function headlineOf(report: Report, digest: Digest = digestOf(report)): string {
  if (report.verdict === 'skipped') return `${VERDICTS.skipped}: no session to judge`;
  const reasons = (
    [
      [digest.diagnostics.filter(isError).length, 'problem', ''],
      [sizeOf(digest.blocking), 'blocking finding', ''],
      [digest.shortfalls.length, 'result', ' below the threshold'],
      [sizeOf(digest.tolerated), 'tolerated error', ''],
      [sizeOf(digest.warnings), 'warning', ''],
      [sizeOf(digest.waived), 'waived finding', ''],
      [sizeOf(digest.expected), 'expected violation', ''],
    ] as const
  )
    .filter(([count]) => count > 0)
    .map(([count, noun, rest]) => counted(count, noun) + rest);
  const hasError = digest.blocking.length + digest.tolerated.length > 0;
  const score = report.score === null ? '' : ` with ${report.score}/100 (${gradeOf(report.score, hasError)})`;
  return `${VERDICTS[report.verdict]}${score}${reasons.length > 0 ? `: ${reasons.join(', ')}` : ''}`;
}

/** For a check or a status, whose colour would otherwise contradict it. */
export function gateHeadlineOf(report: Report): string {
  return (isExcused(report) ? 'Warn-only. ' : '') + headlineOf(report);
}
