import type { Report } from '../engine/report.ts';
import { publishCheckRun } from '../github/check-run.ts';
import { type Outcome, publishComment } from '../github/comment.ts';
import { describeFailures } from '../github/failure.ts';
import { publishReview } from '../github/review/publish.ts';
import { publishStatus } from '../github/status.ts';
import { uncommentedNote } from '../reporters/review-text.ts';
import type { WorkflowRun } from './connect.ts';
import type { Inputs } from './inputs.ts';
import { logError, logNote, logWarning } from './log.ts';
import { writeSummary } from './summary.ts';

interface Published {
  /** The job may stay green. */
  delivered: boolean;
  /** The check run has put each finding on its line. */
  annotated: boolean;
}

/**
 * Publishes wherever it can. A place that only reports costs a warning when it fails. The commit status is a gate:
 * without the new one, an older success would go on standing.
 */
export async function publish(report: Report, inputs: Inputs, run: WorkflowRun | null): Promise<Published> {
  const { name, checkRun, commitStatus } = inputs;
  const gateFailures: unknown[] = [];
  const reportFailures: unknown[] = [];
  const tolerate = (error: unknown) => void reportFailures.push(error);
  let annotated = false;

  await writeSummary(report, { title: name, note: noteFor(report, inputs, run) }).catch(tolerate);
  if (run !== null) {
    const commit = { name, headSha: run.target.headSha, runUrl: run.url };
    // First, while there is the most time left for retries.
    if (commitStatus) await publishStatus(run.github, report, commit).catch((error) => gateFailures.push(error));
    if (checkRun) annotated = (await publishCheckRun(run.github, report, commit).then(() => true, tolerate)) ?? false;
    await writeOnPull(report, inputs, run, tolerate);
  }
  for (const message of describeFailures(reportFailures)) logWarning(message);
  for (const message of describeFailures(gateFailures)) logError(message);
  return { delivered: gateFailures.length === 0, annotated };
}

function noteFor(report: Report, { reviewComments }: Inputs, run: WorkflowRun | null): string | undefined {
  return reviewComments && run?.target.pull ? uncommentedNote(report) : undefined;
}

async function writeOnPull(report: Report, inputs: Inputs, run: WorkflowRun, tolerate: (error: unknown) => undefined) {
  const { name, comment, reviewComments } = inputs;
  const { github, url: runUrl, isEcho } = run;
  const { headSha, pull } = run.target;
  if (pull === null || (comment === 'never' && !reviewComments)) return;
  const place = { name, pullNumber: pull.number, headSha };
  // A merge queue's commit is never the head, and that takes no request to see.
  let outcome: Outcome | undefined = headSha === pull.headSha ? undefined : 'outdated';
  if (comment !== 'never' && outcome !== 'outdated') {
    const onlyOnFindings = comment === 'on-findings';
    const note = noteFor(report, inputs, run);
    outcome = await publishComment(github, report, { ...place, runUrl, note, onlyOnFindings }).catch(tolerate);
  }
  // Last, since a review can start a run that cancels this one.
  if (reviewComments && outcome !== 'outdated') {
    const seenAsHead = outcome === 'current';
    outcome = await publishReview(github, report, { ...place, seenAsHead, isEcho }).catch(tolerate);
  }
  if (outcome === 'outdated') {
    logNote(`No comment was written: ${headSha.slice(0, 7)} is not the head of pull request ${pull.number}.`);
  }
}
