import type { Report } from '../engine/report.ts';
import { ruleUrl } from './links.ts';
import { logSafe } from './log-text.ts';
import type { Placed } from './placed-findings.ts';
import { waiverLinesFor } from './waiver-lines.ts';

/** The runner cuts a message at 4,096 characters, and the remedy comes last. */
const MOST_MOMENTS = 10;

export function annotationTitle({ rule, first }: Placed): string {
  return `${rule} (${first.type})`;
}

/** A finding as plain text, which is how GitHub shows an annotation. */
export function annotationText({ rule, first, ids }: Placed, report: Report): string {
  const { type, message, evidence, remedy } = first;
  const proof = evidence.flatMap(({ label, excerpt }) => (excerpt ? `${label}: ${excerpt}` : []));
  const advice = [`What to do: ${remedy}`, ruleUrl(report, rule, type)];
  // A waiver must start its line, and is copied from here by people and by scripts.
  const waivers = waiverLinesFor(ids, report);
  const offer = waivers.length > 0 ? ['To accept it instead, in a review:', ...waivers] : [];
  return logSafe([message, ...proof.slice(0, MOST_MOMENTS), ...advice, ...offer].join('\n'));
}
