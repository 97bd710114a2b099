import type { Report, Waiver } from '../engine/report.ts';
import { momentItems, remedyOf } from './markdown/findings.ts';
import { code, prose } from './markdown/text.ts';
import { type Located, MOST_COMMENTS, type Placed, reviewPlanOf } from './placed-findings.ts';
import { waiverLinesFor } from './waiver-lines.ts';
import { counted, listed, locationOf, quoted, waiverOf } from './wording.ts';

const MOST_MOMENTS = 10;
const MOST_LISTED = 30;
const OUTSIDE_DIFF = 'with no line in the diff';
const PAST_LIMIT = `past the limit of ${MOST_COMMENTS} comments`;
const RESOLVED = '✅ **Resolved.**';
const FOLD_START = '\n\n<details><summary>The finding</summary>\n\n';
const FOLD_END = '\n\n</details>';

/** A finding as a review comment. It names no line, commit or run, so that it reads the same after a push. */
export function findingComment({ rule, first, ids }: Placed, report: Report, title: string): string {
  const { severity, type, message, evidence, remedy } = first;
  const reference = [title, `${ids.length > 1 ? 'ids' : 'id'} ${listed(ids.map(quoted))}`];
  const blocks = [
    `${severity === 'error' ? '❌ **Error:**' : '⚠️ **Warning:**'} ${prose(message)}`,
    momentItems(evidence.slice(0, MOST_MOMENTS)).join('\n'),
    `**What to do:** ${remedyOf({ rule, type, remedy }, report)}`,
    ...waiverLinesFor(ids, report).map(
      (line) => `To accept it instead, submit this in a new review, not in a reply: ${code(line)}`,
    ),
    `<sub>${prose(reference.join(' · '))}</sub>`,
  ];
  return blocks.filter(Boolean).join('\n\n');
}

/** A comment, open or already resolved, with its finding folded away under the reason why it no longer stands. */
export function resolvedComment(comment: string, waiver: Waiver | undefined): string {
  const start = comment.startsWith(RESOLVED) ? comment.indexOf(FOLD_START) : -1;
  const folded = start < 0 ? FOLD_START + comment + FOLD_END : comment.slice(start);
  return `${RESOLVED} ${waiver ? prose(waiverOf(waiver)) : 'This is no longer found.'}${folded}`;
}

/** The text of a review that brings `count` new comments. It lists the findings that get none. */
export function reviewSummary(count: number, report: Report, title: string): string {
  const { pastLimit, outsideDiff } = reviewPlanOf(report);
  return [
    `**${prose(title)}:** ${counted(count, 'new finding')} on the changed lines.`,
    ...listBlocks(PAST_LIMIT, pastLimit, report),
    ...listBlocks(OUTSIDE_DIFF, outsideDiff, report),
  ].join('\n\n');
}

/** For the report of a run that also posts a review: which findings get no comment, and why. Empty if all get one. */
export function uncommentedNote(report: Report): string {
  const { pastLimit, outsideDiff } = reviewPlanOf(report);
  const sentence = (findings: Located[], why: string) => {
    const places = new Set(findings.map(({ location }) => quoted(locationOf(location))));
    const lead = `${counted(findings.length, 'finding')} ${why} ${findings.length === 1 ? 'is' : 'are'}`;
    return places.size > 0 ? `${lead} in this summary instead of a review comment: ${listed([...places])}.` : [];
  };
  return prose([sentence(outsideDiff, OUTSIDE_DIFF), sentence(pastLimit, PAST_LIMIT)].flat().join(' '));
}

function listBlocks(why: string, findings: Located[], report: Report): string[] {
  if (findings.length === 0) return [];
  const items = findings.slice(0, MOST_LISTED).map(({ rule, first, location }) => {
    const finding = prose(`${quoted(locationOf(location))}: ${first.message}`);
    return `- ${first.severity === 'error' ? '❌' : '⚠️'} ${finding} ${remedyOf({ rule, ...first }, report)}`;
  });
  const rest = findings.length - items.length;
  return [`Listed here, ${why}:`, items.join('\n'), ...(rest > 0 ? [`_${rest} more in the job summary._`] : [])];
}
