import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { chooseUploads } from '../github/artifacts/choose.ts';
import { saveUploads } from '../github/artifacts/save.ts';
import { discoverTranscripts } from '../transcripts/discover.ts';
import { READERS } from '../transcripts/registry.ts';
import { openTranscripts, type PassOver, readTranscripts, type Transcripts } from '../transcripts/transcripts.ts';
import { type Artifacts, openArtifacts } from '../validation/artifacts.ts';
import type { WorkflowRun } from './connect.ts';
import type { Inputs } from './inputs.ts';
import { jobStart } from './job-start.ts';
import { sortFiles } from './sort-files.ts';

export interface Collected {
  transcripts: Transcripts;
  artifacts: Artifacts;
  /** Removes what was downloaded. */
  dispose(): void;
}

const ONLY_VALIDATION =
  'The artifacts hold validation artifacts but no transcript. Name the agent’s too, in `artifacts` or `transcripts`.';

/** All that is to be judged: what the inputs name, or else this job's sessions on this runner. */
export async function collect(
  inputs: Inputs,
  run: WorkflowRun,
  workspace: string,
  passOver?: PassOver,
): Promise<Collected> {
  const local = await openArtifacts(inputs.validation, workspace);
  if (inputs.artifacts.length === 0)
    return { transcripts: onRunner(inputs, workspace, passOver), artifacts: local, dispose() {} };

  const root = mkdtempSync(resolve(process.env.RUNNER_TEMP || tmpdir(), 'agent-governance-artifacts-'));
  const dispose = () => rmSync(root, { recursive: true, force: true });
  try {
    const { files, validation, diagnostics } = await fromArtifacts(inputs, run, root);
    const artifacts = {
      artifacts: [...local.artifacts, ...validation.artifacts],
      plans: local.plans,
      logs: [local.logs ?? [], validation.logs ?? []].flat(),
      diagnostics: [...local.diagnostics, ...validation.diagnostics],
    };
    const transcripts = readTranscripts({ inputs: inputs.transcripts, cwd: workspace, files, diagnostics, passOver });
    return { transcripts, artifacts, dispose };
  } catch (error) {
    dispose();
    throw error;
  }
}

function onRunner({ transcripts }: Inputs, workspace: string, passOver?: PassOver): Transcripts {
  if (transcripts.length > 0) return openTranscripts(transcripts, workspace, READERS, passOver);
  return discoverTranscripts({ workspace, env: process.env, since: jobStart(process.env.RUNNER_TEMP) });
}

/** Files are named from `root`, which makes them `<artifact>/<path>`. */
async function fromArtifacts(inputs: Inputs, { github, target }: WorkflowRun, root: string) {
  const wanted = { names: inputs.artifacts, from: inputs.artifactsFrom };
  const { uploads, diagnostics } = await chooseUploads(github, target, wanted);
  const saved = await saveUploads(github, uploads, root, diagnostics);
  const { transcripts: files, validation } = sortFiles(saved, root, diagnostics);
  if (files.length === 0 && inputs.transcripts.length === 0 && diagnostics.length === 0) {
    diagnostics.push({ severity: 'error', file: null, message: ONLY_VALIDATION, absent: true });
  }
  return { files, validation: await openArtifacts(validation, root), diagnostics };
}
