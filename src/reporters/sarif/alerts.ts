// Which alerts a report makes, how grave each is and where it goes.

import type { Evidence, Report, Result, Violation } from '../../engine/report.ts';
import { isOpen } from '../../engine/score.ts';
import { findingId } from '../../engine/violations.ts';
import { isError } from '../../input/diagnostic.ts';
import { groupBy } from '../../input/group.ts';
import { RULES } from '../../rules/registry.ts';
import type { Digest } from '../digest.ts';
import { pageUrl, ruleUrl } from '../links.ts';
import { shortfallOf, waiverOf } from '../wording.ts';
import type { Place } from './text.ts';

export const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;

type Level = (typeof LEVELS)[keyof typeof LEVELS];

export interface Alert {
  /** The same on every run. */
  id: string;
  rule: AlertRule;
  level: Level;
  message: string;
  place: Place;
  evidence: Evidence[];
  /** Why it does not count. */
  suppression?: string;
}

export interface AlertRule {
  id: string;
  question: string;
  remedy: string;
  url: string;
}

/** An alert needs a file. One about the run as a whole goes where the gate is configured. */
const WHOLE_RUN: Place = { file: '.github/agent-governance.yml' };
const RANKS = { error: 0, warning: 1, note: 2 };

type PlaceOf = (result: Result) => Place;

/** The gravest first. A finding that several test cases share is there once, as grave as it is in any of them. */
export function alertsOf(report: Report, digest: Digest): Alert[] {
  const transcripts = new Map<string | null, string | undefined>(
    report.sessions.map(({ id, files }) => [id, files[0]]),
  );
  const placeOf: PlaceOf = ({ sessionId }) => ({ file: transcripts.get(sessionId) ?? WHOLE_RUN.file });
  const all = [
    ...problemAlerts(report, digest),
    ...shortfallAlerts(report, digest, placeOf),
    ...findingAlerts(report, digest, placeOf),
  ].sort((a, b) => rankOf(a) - rankOf(b));
  return [...groupBy(all, ({ rule, id }) => `${rule.id} ${id}`).values()].map(([gravest]) => gravest);
}

function rankOf({ level, suppression }: Alert): number {
  return RANKS[level] + (suppression ? 1 : 0);
}

function problemAlerts(report: Report, { diagnostics }: Digest): Alert[] {
  const rule = {
    id: 'agent-governance/problem',
    question: 'Could the config and every input be read?',
    remedy: 'Mend this and run the gate again: until then there is no verdict.',
    url: pageUrl(report, 'reports.md#reading-a-report'),
  };
  return diagnostics.filter(isError).map(({ file, line, message }) => {
    const place = file ? { file, line } : WHOLE_RUN;
    return { id: findingId(place.file, line ?? '', message), rule, level: 'error', message, place, evidence: [] };
  });
}

function shortfallAlerts(report: Report, { shortfalls }: Digest, placeOf: PlaceOf): Alert[] {
  const rule = {
    id: 'agent-governance/below_threshold',
    question: 'Did each result reach its pass threshold?',
    remedy: '',
    url: pageUrl(report, 'reports.md#reading-a-report'),
  };
  return shortfalls.map((result) => {
    const id = findingId(result.kind, result.testCaseId ?? '', result.sessionId ?? '');
    return { id, rule, level: 'error', message: shortfallOf(result), place: placeOf(result), evidence: [] };
  });
}

function findingAlerts(report: Report, { blocking, results }: Digest, placeOf: PlaceOf): Alert[] {
  const blockingIds = new Set(blocking.flatMap(({ ids }) => [...ids]));
  return results.flatMap((result) =>
    result.evaluationResults.flatMap(({ evaluator, violations }) =>
      violations.map((finding) => ({
        id: finding.id,
        rule: ruleOf(report, evaluator, finding),
        level: levelOf(finding, blockingIds.has(finding.id)),
        message: finding.message,
        place: placeOfFinding(finding) ?? placeOf(result),
        evidence: finding.evidence,
        suppression: suppressionOf(finding),
      })),
    ),
  );
}

function ruleOf(report: Report, rule: string, { type, remedy }: Violation): AlertRule {
  const question = RULES.find(({ id }) => id === rule)?.question ?? `Was the rule ${rule} kept?`;
  return { id: `${rule}/${type}`, question, remedy, url: ruleUrl(report, rule, type) };
}

/** Code scanning fails its own check on an error and ignores suppressions, so only what blocks the gate is an error. */
function levelOf(finding: Violation, blocks: boolean): Level {
  if (!isOpen(finding)) return 'note';
  return blocks ? 'error' : 'warning';
}

/** A removed line has no number at the head. Of the moments, the last is the deed; the others lead up to it. */
function placeOfFinding({ location, evidence }: Violation): Place | undefined {
  return location ? { file: location.path, line: location.side === 'head' ? location.line : null } : evidence.at(-1);
}

function suppressionOf({ waiver, expected }: Violation): string | undefined {
  if (waiver) return waiverOf(waiver);
  return expected && 'Expected by the test case.';
}
