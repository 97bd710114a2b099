import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withProjectLog } from '../audit/project-log.ts';
import { workingTreeAt } from '../changes/working-tree.ts';
import { evaluate } from '../engine/evaluate.ts';
import type { Report } from '../engine/report.ts';
import { readWaivers } from '../github/waivers/reviews.ts';
import { readChange, withNotesOn } from './change.ts';
import { chooseConfig } from './choose-config.ts';
import { collect } from './collect.ts';
import type { WorkflowRun } from './connect.ts';
import type { Inputs } from './inputs.ts';
import { absenceOf, authorshipOf } from './on-missing.ts';

export async function judge(inputs: Inputs, run: WorkflowRun, workspace: string): Promise<Report> {
  const { config, diagnostics } = await chooseConfig(inputs, run, workspace);
  const change = await readChange(run, { config, workspace, transcripts: inputs.transcripts });
  const { transcripts, artifacts, dispose } = await collect(inputs, run, workspace, change?.records.passOver);
  const { headSha, pull } = run.target;
  const allowAuthor = config.allowAuthorWaivers;
  return evaluate({
    config,
    transcripts: withProjectLog(change ? withNotesOn(change, transcripts) : transcripts, workspace, process.env),
    diff: change?.diff,
    // A repository further up is the runner's.
    checkout: existsSync(join(workspace, '.git')) ? () => workingTreeAt(workspace) : undefined,
    artifacts,
    headSha,
    timeline: true,
    diagnostics,
    onMissing: () => absenceOf(inputs, run, config.agentSignals, change?.records.anyPassedOver),
    authorship: () => authorshipOf(inputs, run, config.agentSignals),
    findWaivers: pull ? (ids) => readWaivers(run.github, { pull, ids, allowAuthor }) : undefined,
  }).finally(dispose);
}
