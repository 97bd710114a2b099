import { DEFAULT_WEIGHT } from '../config/rule-settings.ts';
import { type Diagnostic, describeDiagnostic, isError } from '../input/diagnostic.ts';
import { noMetadata } from './checked-rule.ts';
import { excerptOf } from './excerpt.ts';
import type { GateFinding } from './gate-findings.ts';
import type { Result, Violation } from './report.ts';
import { scoreOf } from './score.ts';
import { findingId } from './violations.ts';

const MESSAGE_LENGTH = 1500;

/** What the caller makes of a run with no transcript. */
export interface Absence {
  required: boolean;
  /** A sentence that says why one is required, or is not. */
  reason: string;
  /** What the run is about, such as its pull request. A waiver holds for nothing else. */
  scope: string;
}

/** Nothing is wrong with the input, except that it holds no transcript. */
export function isOnlyAbsent(diagnostics: Diagnostic[]): boolean {
  return diagnostics.every(({ severity, absent }) => severity !== 'error' || absent);
}

/** Turns the errors that say what was searched into one finding or, where no transcript is required, into notes. */
export function settleAbsence(
  { required, reason, scope }: Absence,
  diagnostics: Diagnostic[],
  passThreshold: number,
): { results: Result[]; diagnostics: Diagnostic[] } {
  const searches = diagnostics.filter(isError);
  const others = diagnostics.filter(({ severity }) => severity !== 'error');
  if (!required) {
    const notes = [{ file: null, message: reason }, ...searches].map((note) => ({
      ...note,
      severity: 'info' as const,
    }));
    return { results: [], diagnostics: [...notes, ...others] };
  }
  const finding: GateFinding<'transcript'> = {
    type: 'missing',
    message: excerptOf([reason, ...searches.map(describeDiagnostic)].join(' '), MESSAGE_LENGTH),
    remedy:
      'Run the gate after the agent in the same job, or pass its transcript in `transcripts` or `artifacts`. ' +
      'For a session on a laptop, commit its record: `agent-governance export --output .agent-sessions`. ' +
      'If people work here without an agent too, see `on-missing` and `agent_signals`.',
  };
  return { results: [transcriptResult(finding, scope, passThreshold)], diagnostics: others };
}

/** It is critical, so that no threshold lets a run with nothing to judge through. */
export function transcriptResult(
  { type, message, remedy }: GateFinding<'transcript'>,
  scope: string,
  passThreshold: number,
): Result {
  const id = findingId(scope, 'transcript', type);
  const violation: Violation = { id, type, severity: 'error', message, remedy, waiver: null, evidence: [] };
  const rule = {
    evaluator: 'transcript',
    critical: true,
    weight: DEFAULT_WEIGHT,
    applicable: true,
    checks: 1,
    violations: [violation],
  };
  const scores = { passed: false, score: scoreOf([rule]) };
  return {
    kind: 'session',
    testCaseId: null,
    sessionId: null,
    ...scores,
    passThreshold,
    evaluationResults: [{ ...rule, ...scores }],
    metadata: noMetadata(),
  };
}
