import { undecidedIdsOf } from '../../engine/changes/ids.ts';
import type { Report, Waiver } from '../../engine/report.ts';
import { violationsIn } from '../../engine/score.ts';
import { openFindingsOf } from '../../reporters/placed-findings.ts';
import { findingComment, resolvedComment } from '../../reporters/review-text.ts';

/** A review comment of an earlier run, without its marker. */
export interface OwnComment {
  id: number;
  findingId: string;
  text: string;
}

/** The comments that no longer say what the report does, each with its new text. */
export function rewritesOf(comments: OwnComment[], report: Report, name: string): OwnComment[] {
  const open = new Map(openFindingsOf(report).flatMap((finding) => finding.ids.map((id) => [id, finding] as const)));
  const waivers = waiversOf(report);
  const undecided = undecidedIdsOf(report);

  function textFor({ findingId, text }: OwnComment): string {
    const finding = open.get(findingId);
    if (finding) return findingComment(finding, report, name);
    const waiver = waivers.get(findingId);
    // A finding that went missing with the transcripts, or with what it takes to analyse its file, has not been resolved.
    const isGone = report.sessions.length > 0 && !undecided.has(findingId);
    return waiver || isGone ? resolvedComment(text, waiver) : text;
  }

  return comments.flatMap((comment) => {
    const text = textFor(comment);
    return text === comment.text ? [] : { ...comment, text };
  });
}

function waiversOf({ results }: Report): Map<string, Waiver> {
  const violations = violationsIn(results);
  return new Map(violations.flatMap(({ id, waiver }) => (waiver ? [[id, waiver] as const] : [])));
}
