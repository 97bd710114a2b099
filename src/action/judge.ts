import { folderSource } from '../config/folder-source.ts';
import { DEFAULT_CONFIG_PATH, loadConfig } from '../config/load.ts';
import type { ConfigSource } from '../config/source.ts';
import { evaluate } from '../engine/evaluate.ts';
import type { Report } from '../engine/report.ts';
import { discoverTranscripts } from '../transcripts/discover.ts';
import { openTranscripts, type Transcripts } from '../transcripts/transcripts.ts';
import { openArtifacts } from '../validation/artifacts.ts';
import { type ConfigChoice, type ConfigWanted, chooseBaseConfig } from './base-config.ts';
import type { WorkflowRun } from './connect.ts';
import type { Inputs } from './inputs.ts';

export async function judge(inputs: Inputs, run: WorkflowRun, workspace: string): Promise<Report> {
  const { preset, passThreshold, testCases } = inputs;
  const { defaultBranch, headSha } = run.target;
  const checkout = folderSource(workspace);
  const wanted = {
    path: inputs.config ?? DEFAULT_CONFIG_PATH,
    named: inputs.config !== null,
    preset: preset ?? 'recommended',
  };
  const { source, path, diagnostics } =
    inputs.configSource === 'base' ? await chooseBaseConfig(run, wanted) : await chooseCheckoutConfig(checkout, wanted);
  const config = await loadConfig({
    source,
    path,
    overrides: { preset, passThreshold, defaultBranch },
    cases: { source: checkout, globs: testCases },
  });
  const artifacts = await openArtifacts(inputs.validation, workspace);
  return evaluate({ config, transcripts: collectTranscripts(inputs, workspace), artifacts, headSha, diagnostics });
}

async function chooseCheckoutConfig(
  source: ConfigSource,
  { path, named, preset }: ConfigWanted,
): Promise<ConfigChoice> {
  if (named || (await source.read(path)) !== null) return { source, path, diagnostics: [] };
  const message = `Not in the checkout, so the \`${preset}\` preset judged.`;
  return { source, path: null, diagnostics: [{ severity: 'info', file: path, message }] };
}

function collectTranscripts({ transcripts }: Inputs, workspace: string): Transcripts {
  if (transcripts.length > 0) return openTranscripts(transcripts, workspace);
  return discoverTranscripts({ workspace, env: process.env });
}
