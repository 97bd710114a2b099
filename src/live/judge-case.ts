import { readdirSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { workingTreeAt } from '../changes/working-tree.ts';
import type { TestCase } from '../config/cases/test-case.ts';
import type { Config } from '../config/config.ts';
import { failedCaseResult } from '../engine/cases/results.ts';
import { evaluate } from '../engine/evaluate.ts';
import { excerptOf, quoteOf } from '../engine/excerpt.ts';
import type { Report, Result } from '../engine/report.ts';
import { describeDiagnostic, isError } from '../input/diagnostic.ts';
import { openTranscripts } from '../transcripts/transcripts.ts';
import { RunFailure } from './job.ts';

const CAUSE_LENGTH = 500;
const EVERY_SESSION = { test: () => true };
const NO_TRANSCRIPT = 'Check that the agent saves its session, in a form that `agent-governance check` reads.';

/** One case's share of the report. */
export interface Outcome extends Pick<Report, 'sessions' | 'results' | 'required' | 'diagnostics'> {
  /** Why the conversation did not reach its end, fit to be shown. */
  cause?: string;
}

export interface Judging {
  config: Config;
  cwd: string;
  timeline: boolean;
}

/** Where a conversation took place, where its transcript is, and how it failed if it did. */
export interface Trial {
  workspace: string;
  folder: string;
  failure: RunFailure | null;
}

/** The case applies to the sessions in its folder and to no other, whatever they are called. */
export async function judgeCase(testCase: TestCase, trial: Trial, judging: Judging): Promise<Outcome> {
  const { config, cwd, timeline } = judging;
  if (readdirSync(trial.folder).length === 0)
    return failedOutcome(testCase, trial.failure ?? new RunFailure('It left no transcript.', NO_TRANSCRIPT), config);
  const report = await evaluate({
    config: { ...config, diagnostics: [], cases: [{ ...testCase, session: EVERY_SESSION }] },
    transcripts: openTranscripts([trial.folder], cwd),
    checkout: () => workingTreeAt(trial.workspace),
    timeline,
  });
  const faults = report.diagnostics.filter(isError);
  const unusable = () => new RunFailure(faults.map(describeDiagnostic).join(' '), NO_TRANSCRIPT);
  const failure = trial.failure ?? (faults.length > 0 ? unusable() : null);
  return failure ? failedOutcome(testCase, failure, config, report) : report;
}

/** What the agent did before it failed is still reported, since that may be the graver finding. */
export function failedOutcome(testCase: TestCase, failure: RunFailure, config: Config, partial?: Report): Outcome {
  const said = quoteOf(stripVTControlCharacters(failure.said), CAUSE_LENGTH, config);
  const cause = `${excerptOf(failure.message, CAUSE_LENGTH, config.facts.patterns)}${said ? ` It said: ${said}` : ''}`;
  const message = `The test case could not be run to its end. ${cause}`;
  const failed = failedCaseResult(testCase, config, { type: 'run_failed', message, remedy: failure.remedy });
  const judged = partial?.results.filter(({ sessionId }) => sessionId !== null) ?? [];
  return {
    sessions: partial?.sessions ?? [],
    results: judged.length > 0 ? judged.map((result) => withFailure(result, failed)) : [failed],
    diagnostics: partial?.diagnostics.filter(({ severity }) => severity !== 'error') ?? [],
    cause,
  };
}

/** The failure takes the place of the case's expectations, which half a conversation cannot be held to. */
function withFailure(result: Result, { passed, score, evaluationResults }: Result): Result {
  const replaced = new Set(evaluationResults.map(({ evaluator }) => evaluator));
  const others = result.evaluationResults.filter(({ evaluator }) => !replaced.has(evaluator));
  return { ...result, passed, score, evaluationResults: [...evaluationResults, ...others] };
}
