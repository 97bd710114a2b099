import type { Report } from '../engine/report.ts';
import { publishCheckRun } from '../github/check-run.ts';
import { publishComment } from '../github/comment.ts';
import { redact } from '../secrets/redact.ts';
import type { WorkflowRun } from './connect.ts';
import type { Inputs } from './inputs.ts';
import { logWarning } from './log.ts';
import { writeSummary } from './summary.ts';

/** Publishes wherever it can. A place that fails costs a warning, and affects neither the others nor the verdict. */
export async function publish(report: Report, inputs: Inputs, run: WorkflowRun | null): Promise<void> {
  const { name, warnOnly, checkRun, comment } = inputs;
  await writeSummary(report, name).catch(warn);
  if (run === null) return;
  const { github, url: runUrl } = run;
  const { headSha, pull } = run.target;
  const pullNumber = pull?.number ?? null;
  if (checkRun) await publishCheckRun(github, report, { name, headSha, runUrl, warnOnly }).catch(warn);
  if (comment !== 'never' && pullNumber !== null) {
    const onlyOnFindings = comment === 'on-findings';
    await publishComment(github, report, { name, pullNumber, runUrl, onlyOnFindings }).catch(warn);
  }
}

function warn(error: unknown): void {
  logWarning(redact(error instanceof Error ? error.message : String(error)));
}
