import type { Diff, Tree } from '../changes/diff.ts';
import type { Config } from '../config/config.ts';
import { type Diagnostic, isError } from '../input/diagnostic.ts';
import type { Transcripts } from '../transcripts/transcripts.ts';
import type { Artifacts } from '../validation/artifacts.ts';
import { settleResults } from './cases/results.ts';
import { notesOnCommitted } from './changes/committed-logs.ts';
import { judgeRequiredFiles } from './changes/required-files.ts';
import type { ChangeReview, Demands } from './changes/review.ts';
import type { Authorship } from './changes/unwritten.ts';
import { emptyChecks } from './empty-checks.ts';
import { diagnosticsOf } from './faults.ts';
import { judgeArtifacts } from './judge-artifacts.ts';
import { type Absence, isOnlyAbsent, settleAbsence } from './missing.ts';
import type { Report, Result } from './report.ts';
import { audited } from './sessions/audited.ts';
import { sessionsOf } from './sessions/given.ts';
import { History } from './sessions/history.ts';
import { type Judgement, judgeSession } from './sessions/judge.ts';
import { type Filters, Selection } from './sessions/selection.ts';
import type { Timelines } from './timeline/timelines.ts';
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

/** Judges the sessions one at a time. One that cannot be judged voids the verdict, and the others are still reported. */
export async function evaluate(evaluation: Evaluation): Promise<Report> {
  const { artifacts = NO_ARTIFACTS, filters = {}, headSha, diagnostics = [], onMissing, findWaivers } = evaluation;
  const transcripts = audited(evaluation.transcripts, artifacts.logs);
  const selection = new Selection(filters);
  const config = { ...evaluation.config, cases: evaluation.config.cases.filter((each) => selection.takesCase(each)) };
  const judgements: Judgement[] = [];
  const history = new History();
  const faults = emptyChecks(config);
  const review = evaluation.diff && (await openReview(evaluation.diff, config));
  const timelines = await openTimelines(evaluation);
  for await (const session of sessionsOf(transcripts, config)) {
    if (!selection.takesSession(session)) continue;
    try {
      judgements.push(await judgeSession(session, config, history, review, timelines));
    } catch (error) {
      faults.push(...diagnosticsOf(error, session.files[0]));
    }
  }
  timelines?.settle();
  const required = config.cases.filter((each) => selection.requires(each));
  const results = settleResults(judgements, required, config).filter(
    ({ testCaseId }) => !filters.test || testCaseId !== null,
  );
  const judgedIds = new Set(results.map(({ sessionId }) => sessionId));
  const judged = judgements.filter(({ summary }) => judgedIds.has(summary.id));
  const claims = judged.flatMap(({ finalClaims }) => finalClaims);
  const all = [
    ...diagnostics,
    ...config.diagnostics,
    ...transcripts.diagnostics,
    ...artifacts.diagnostics,
    ...notesOnCommitted(transcripts.logArtifacts, evaluation.diff),
    ...faults,
    ...judged.flatMap((judgement) => judgement.faults),
    ...selection.faults(results.length === 0),
  ];
  if (judgements.length === 0 && !all.some(isError)) {
    all.push({ severity: 'error', file: null, message: 'There is no session to judge.', absent: true });
  }
  const absence = judgements.length === 0 && isOnlyAbsent(all) ? await onMissing?.() : null;
  const found = absence ? settleAbsence(absence, all, config.passThreshold) : { results, diagnostics: all };
  const reviewed = await (absence?.required === false ? review?.list() : judgeFiles(review, evaluation, results, all));
  const validated = artifacts.artifacts.concat(transcripts.logArtifacts);
  const waived = await applyWaivers(
    [...found.results, ...(reviewed?.results ?? []), ...judgeArtifacts(validated, claims, config, review?.locate)],
    findWaivers,
    config,
  );
  return reportOf({
    configSource: config.source,
    headSha,
    minPassRate: config.minPassRate,
    waivable: findWaivers !== undefined,
    skipped: absence?.required === false,
    sessions: judged.map(({ summary }) => summary),
    results: waived.results,
    changes: reviewed?.changes,
    required: reviewed?.required,
    diagnostics: [...found.diagnostics, ...(reviewed?.diagnostics ?? []), ...waived.diagnostics],
  });
}

/** A run with no diff never loads what judges one. */
async function openReview(diff: Diff, config: Config): Promise<ChangeReview> {
  const { ChangeReview } = await import('./changes/review.ts');
  return new ChangeReview(diff, config);
}

async function openTimelines({ timeline, config }: Evaluation): Promise<Timelines | undefined> {
  if (!timeline) return undefined;
  const { Timelines } = await import('./timeline/timelines.ts');
  return new Timelines(config);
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
