import type { Report } from '../engine/report.ts';
import { publishCheckRun } from '../github/check-run.ts';
import { publishComment } from '../github/comment.ts';
import { describeFailures } from '../github/failure.ts';
import { publishStatus } from '../github/status.ts';
import type { WorkflowRun } from './connect.ts';
import type { Inputs } from './inputs.ts';
import { logError, logNote, logWarning } from './log.ts';
import { writeSummary } from './summary.ts';

/**
 * Publishes wherever it can, and says whether the job may stay green. A place that only reports costs a warning when it
 * fails. The commit status is a gate: without the new one, an older success would go on standing.
 */
export async function publish(report: Report, inputs: Inputs, run: WorkflowRun | null): Promise<boolean> {
  const { name, warnOnly, checkRun, commitStatus } = inputs;
  const gateFailures: unknown[] = [];
  const reportFailures: unknown[] = [];
  const tolerate = (error: unknown) => reportFailures.push(error);

  await writeSummary(report, name).catch(tolerate);
  if (run !== null) {
    const commit = { name, headSha: run.target.headSha, runUrl: run.url, warnOnly };
    // First, while there is the most time left for retries.
    if (commitStatus) await publishStatus(run.github, report, commit).catch((error) => gateFailures.push(error));
    if (checkRun) await publishCheckRun(run.github, report, commit).catch(tolerate);
    await commentOnPull(report, inputs, run).catch(tolerate);
  }
  for (const message of describeFailures(reportFailures)) logWarning(message);
  for (const message of describeFailures(gateFailures)) logError(message);
  return gateFailures.length === 0;
}

async function commentOnPull(report: Report, { name, comment }: Inputs, run: WorkflowRun): Promise<void> {
  const { headSha, pull } = run.target;
  if (comment === 'never' || pull === null) return;
  const options = {
    name,
    pullNumber: pull.number,
    headSha,
    runUrl: run.url,
    onlyOnFindings: comment === 'on-findings',
  };
  // A merge queue's commit is never the head, and that takes no request to see.
  if (headSha !== pull.headSha || (await publishComment(run.github, report, options)) === 'outdated') {
    logNote(`No comment was written: ${headSha.slice(0, 7)} is not the head of pull request ${pull.number}.`);
  }
}
