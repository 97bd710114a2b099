import { evaluate } from '../engine/evaluate.ts';
import type { Report } from '../engine/report.ts';
import { chooseConfig } from './choose-config.ts';
import { collect } from './collect.ts';
import type { WorkflowRun } from './connect.ts';
import type { Inputs } from './inputs.ts';

export async function judge(inputs: Inputs, run: WorkflowRun, workspace: string): Promise<Report> {
  const { config, diagnostics } = await chooseConfig(inputs, run, workspace);
  const { transcripts, artifacts, dispose } = await collect(inputs, run, workspace);
  return evaluate({ config, transcripts, artifacts, headSha: run.target.headSha, diagnostics }).finally(dispose);
}
