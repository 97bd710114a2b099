import type { Diff, Tree } from '../changes/diff.ts';
import type { Config } from '../config/config.ts';
import { type Diagnostic, isError } from '../input/diagnostic.ts';
import type { Transcripts } from '../transcripts/transcripts.ts';
import type { Artifacts } from '../validation/artifacts.ts';
import { notesOnCommitted } from './changes/committed-logs.ts';
import { judgeRequiredFiles } from './changes/required-files.ts';
import type { ChangeReview, Demands } from './changes/review.ts';
import type { Authorship } from './changes/unwritten.ts';
import { judgeArtifacts } from './judge-artifacts.ts';
import { type Absence, isOnlyAbsent, settleAbsence } from './missing.ts';
import type { Report, Result } from './report.ts';
import { audited } from './sessions/audited.ts';
import { judgeSessions } from './sessions/judge-all.ts';
import { type Filters, Selection } from './sessions/selection.ts';
import { reportOf } from './verdict.ts';
import { applyWaivers, type FindWaivers } from './waivers.ts';

export interface Evaluation {
  config: Config;
  transcripts: Transcripts;
  artifacts?: Artifacts;
  /** With it, the changed files are judged too. */
  diff?: Diff;
  /** Asked when files are required and there is no diff. */
  checkout?: () => Promise<Tree | null>;
  filters?: Filters;
  headSha?: string | null;
  /** What the caller has to say, such as where the config came from. */
  diagnostics?: Diagnostic[];
  /** Asked when the only fault is that there is no transcript. With no answer, that is an error. */
  onMissing?: () => Promise<Absence | null>;
  /** Asked when no session wrote any of the changed files. */
  authorship?: () => Promise<Authorship | null>;
  findWaivers?: FindWaivers;
  /** Give each session its timeline. */
  timeline?: boolean;
}

const NO_ARTIFACTS: Artifacts = { artifacts: [], diagnostics: [] };
const NO_SESSION: Diagnostic = {
  severity: 'error',
  file: null,
  message: 'There is no session to judge.',
  absent: true,
};

/** Judges the sessions, and then what belongs to the whole run: the changed files and the artifacts. */
export async function evaluate(evaluation: Evaluation): Promise<Report> {
  const { artifacts = NO_ARTIFACTS, filters = {}, diff, findWaivers } = evaluation;
  const transcripts = audited(evaluation.transcripts, artifacts.logs);
  const selection = new Selection(filters);
  const config = { ...evaluation.config, cases: evaluation.config.cases.filter((each) => selection.takesCase(each)) };
  const review = diff && (await openReview(diff, config));
  const setting = { selection, review, timeline: evaluation.timeline, hasArtifacts: artifacts.artifacts.length > 0 };
  const judged = await judgeSessions(transcripts, config, setting);
  const diagnostics = [
    ...(evaluation.diagnostics ?? []),
    ...config.diagnostics,
    ...transcripts.diagnostics,
    ...artifacts.diagnostics,
    ...notesOnCommitted(transcripts.logArtifacts, diff),
    ...judged.faults,
  ];
  if (judged.isEmpty && !diagnostics.some(isError)) diagnostics.push(NO_SESSION);
  const absence = judged.isEmpty && isOnlyAbsent(diagnostics) ? await evaluation.onMissing?.() : null;
  const skipped = absence?.required === false;
  const found = absence ? settleAbsence(absence, diagnostics, config.passThreshold) : { ...judged, diagnostics };
  const files = await (skipped ? review?.list() : judgeFiles(review, evaluation, judged.results, diagnostics));
  const validated = artifacts.artifacts.concat(transcripts.logArtifacts);
  const ofArtifacts = judgeArtifacts(validated, judged.finalClaims, config, review?.locate);
  const waived = await applyWaivers([...found.results, ...(files?.results ?? []), ...ofArtifacts], findWaivers, config);
  return reportOf({
    configSource: config.source,
    headSha: evaluation.headSha,
    minPassRate: config.minPassRate,
    waivable: findWaivers !== undefined,
    skipped,
    sessions: judged.summaries,
    results: waived.results,
    changes: files?.changes,
    required: files?.required,
    diagnostics: [...found.diagnostics, ...(files?.diagnostics ?? []), ...waived.diagnostics],
  });
}

/** A run with no diff never loads what judges one. */
async function openReview(diff: Diff, config: Config): Promise<ChangeReview> {
  const { ChangeReview } = await import('./changes/review.ts');
  return new ChangeReview(diff, config);
}

function judgeFiles(
  review: ChangeReview | undefined,
  evaluation: Evaluation,
  results: Result[],
  diagnostics: Diagnostic[],
) {
  const demands = demandsOf(evaluation, results, diagnostics);
  return review ? review.judge(demands) : judgeRequiredFiles(demands, evaluation.config, evaluation.checkout);
}

function demandsOf(
  { config, artifacts, authorship }: Evaluation,
  results: Result[],
  diagnostics: Diagnostic[],
): Demands {
  const applied = new Set(results.flatMap(({ testCaseId, sessionId }) => (sessionId === null ? [] : testCaseId)));
  const required = config.cases.flatMap(({ label, requiredFiles }) => (applied.has(label) ? requiredFiles : []));
  // Test cases are not the pull request's own work, and a transcript that could not be read may be.
  const showsOwnWork = results.every(({ testCaseId }) => testCaseId === null) && !diagnostics.some(isError);
  return { required, plans: artifacts?.plans ?? [], authorship: showsOwnWork ? authorship : undefined };
}
