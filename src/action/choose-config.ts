import type { Config } from '../config/config.ts';
import { folderSource } from '../config/folder-source.ts';
import { DEFAULT_CONFIG_PATH, loadConfig } from '../config/load.ts';
import type { ConfigSource } from '../config/source.ts';
import type { Diagnostic } from '../input/diagnostic.ts';
import { type ConfigChoice, type ConfigWanted, chooseBaseConfig } from './base-config.ts';
import type { WorkflowRun } from './connect.ts';
import type { Inputs } from './inputs.ts';

/** The config that judges, and what the report says about where it came from. */
export async function chooseConfig(
  inputs: Inputs,
  run: WorkflowRun,
  workspace: string,
): Promise<{ config: Config; diagnostics: Diagnostic[] }> {
  const { preset, passThreshold, testCases } = inputs;
  const { defaultBranch } = run.target;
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
  return { config, diagnostics };
}

async function chooseCheckoutConfig(
  source: ConfigSource,
  { path, named, preset }: ConfigWanted,
): Promise<ConfigChoice> {
  if (named || (await source.read(path)) !== null) return { source, path, diagnostics: [] };
  const message = `Not in the checkout, so the \`${preset}\` preset judged.`;
  return { source, path: null, diagnostics: [{ severity: 'info', file: path, message }] };
}
