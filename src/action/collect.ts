import { discoverTranscripts } from '../transcripts/discover.ts';
import { openTranscripts, type Transcripts } from '../transcripts/transcripts.ts';
import { type Artifacts, openArtifacts } from '../validation/artifacts.ts';
import type { WorkflowRun } from './connect.ts';
import type { Inputs } from './inputs.ts';

export interface Collected {
  transcripts: Transcripts;
  artifacts: Artifacts;
  /** Removes what was downloaded. */
  dispose(): void;
}

// PLACEHOLDER
export async function collect(inputs: Inputs, _run: WorkflowRun, workspace: string): Promise<Collected> {
  const transcripts =
    inputs.transcripts.length > 0
      ? openTranscripts(inputs.transcripts, workspace)
      : discoverTranscripts({ workspace, env: process.env });
  return { transcripts, artifacts: await openArtifacts(inputs.validation, workspace), dispose() {} };
}
