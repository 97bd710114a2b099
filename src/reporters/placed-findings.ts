import type { Location, Report, Violation } from '../engine/report.ts';
import { isOpen } from '../engine/score.ts';

/** More would bury the conversation, and GitHub's rate limit counts each one. */
export const MOST_COMMENTS = 30;

/** A finding, with those that say the same of the same line, as another session's may. */
export interface Placed {
  rule: string;
  first: Violation;
  ids: string[];
}

export interface Located extends Placed {
  location: Location;
}

export interface ReviewPlan {
  /** Each gets a comment on its line. */
  inline: Located[];
  pastLimit: Located[];
  outsideDiff: Located[];
}

/** Open errors, then open warnings, those of critical rules first. One that several test cases share is there once. */
export function openFindingsOf({ results }: Report): Placed[] {
  const open = results
    .flatMap((result) => result.evaluationResults)
    .flatMap((rule) => rule.violations.filter(isOpen).map((first) => ({ rule, first })))
    .sort((a, b) => rankOf(a.first, a.rule.critical) - rankOf(b.first, b.rule.critical));
  const seen = new Set<string>();
  const groups = new Map<string, Placed>();
  for (const { rule, first } of open) {
    if (seen.has(first.id)) continue;
    seen.add(first.id);
    const key = JSON.stringify([rule.evaluator, first.type, first.severity, first.message, first.location]);
    const group = groups.get(key) ?? { rule: rule.evaluator, first, ids: [] };
    group.ids.push(first.id);
    groups.set(key, group);
  }
  return [...groups.values()];
}

export function locatedFindingsOf(report: Report): Located[] {
  return openFindingsOf(report).flatMap((each) => {
    const { location } = each.first;
    return location ? { ...each, location } : [];
  });
}

/** It depends on the report alone, so a second run never goes on to the next thirty. */
export function reviewPlanOf(report: Report): ReviewPlan {
  const located = locatedFindingsOf(report);
  const isShown = ({ location }: Located) => location.inDiff && location.line !== null;
  const shown = repeatsLast(located.filter(isShown));
  return {
    inline: shown.slice(0, MOST_COMMENTS),
    pastLimit: shown.slice(MOST_COMMENTS),
    outsideDiff: located.filter((each) => !isShown(each)),
  };
}

/** One warning about each of thirty files must not leave every other without a comment. */
function repeatsLast(findings: Located[]): Located[] {
  if (findings.length <= MOST_COMMENTS) return findings;
  const firsts = new Map(findings.toReversed().map((each) => [each.first.message, each]));
  const isRepeat = (each: Located) => each.first.severity !== 'error' && firsts.get(each.first.message) !== each;
  return findings.toSorted((a, b) => Number(isRepeat(a)) - Number(isRepeat(b)));
}

function rankOf({ severity }: Violation, critical: boolean): number {
  return (severity === 'error' ? 0 : 2) + (critical ? 0 : 1);
}
