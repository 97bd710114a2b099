import type { Report } from '../engine/report.ts';
import { logSafe } from './log-text.ts';
import type { Placed } from './placed-findings.ts';
import { waiverLinesFor } from './waiver-lines.ts';

/** The runner cuts a message at 4,096 characters, and the way forward comes last. */
const MOST_MOMENTS = 10;

export function annotationTitle({ rule, first }: Placed): string {
  return `${rule} (${first.type})`;
}

/** A finding as plain text, which is how GitHub shows an annotation. */
export function annotationText({ first: { message, evidence, remedy }, ids }: Placed, report: Report): string {
  const proof = evidence.flatMap(({ label, excerpt }) => (excerpt ? `${label}: ${excerpt}` : []));
  return logSafe([message, ...proof.slice(0, MOST_MOMENTS), remedy, ...waiverLinesFor(ids, report)].join('\n'));
}
