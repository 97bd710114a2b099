import type { Config } from '../config/config.ts';
import { DEFAULT_CONFIG_PATHS } from '../config/default-paths.ts';
import { folderSource } from '../config/folder-source.ts';
import { loadConfig } from '../config/load.ts';
import type { ConfigSource } from '../config/source.ts';
import type { Diagnostic } from '../input/diagnostic.ts';
import { type ConfigChoice, type ConfigWanted, chooseBaseConfig } from './base-config.ts';
import { firstPresent } from './config-copy.ts';
import type { WorkflowRun } from './connect.ts';
import type { Inputs } from './inputs.ts';

/** The config that judges, and what the report says about where it came from. */
export async function chooseConfig(
  inputs: Inputs,
  run: WorkflowRun,
  workspace: string,
): Promise<{ config: Config; diagnostics: Diagnostic[] }> {
  if (run.lookupFailure) throw run.lookupFailure;
  const { preset, passThreshold, testCases } = inputs;
  const { defaultBranch } = run.target;
  const checkout = folderSource(workspace);
  const wanted: ConfigWanted = {
    paths: inputs.config === null ? [...DEFAULT_CONFIG_PATHS] : [inputs.config],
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
  { paths, named, preset }: ConfigWanted,
): Promise<ConfigChoice> {
  const path = named ? paths[0] : await firstPresent(source, paths);
  if (path !== null) return { source, path, diagnostics: [] };
  const message = `Not in the checkout, so the \`${preset}\` preset judged.`;
  return { source, path: null, diagnostics: [{ severity: 'info', file: paths[0], message }] };
}
