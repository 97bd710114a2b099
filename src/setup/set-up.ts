import { DEFAULT_CONFIG_PATHS } from '../config/default-paths.ts';
import type { Diagnostic } from '../input/diagnostic.ts';
import { type Agent, agentsWhere, fileOf } from './agents.ts';
import { type GuardWanted, planGuard } from './guard-files.ts';
import { changeFiles, createFiles, type FileOutcome, type WantedFile } from './new-files.ts';
import { configText, workflowText } from './templates.ts';
import { type Job, readJobs, WORKFLOWS } from './workflows.ts';

export interface Setup {
  /** Each with the file that shows its use, unless it was chosen. */
  agents: { agent: Agent; sign?: string }[];
  workflow: FileOutcome & { runsGate: boolean };
  config: FileOutcome;
  /** The files of the live guard that are to be committed. */
  guard: FileOutcome[];
  hooksDisabled: boolean;
  /** The jobs that run one of the agents, in a workflow with no gate. Their sessions end with their runners. */
  unjudged: Job[];
  /** About workflows that could not be read. */
  diagnostics: Diagnostic[];
}

/** Gives the repository at `root` what it lacks, for the chosen agents or, with none, for those that it uses. */
export function setUp(root: string, chosen: Agent[], wanted: GuardWanted): Setup {
  const { shared, local, hooksDisabled } = planGuard(root, wanted);
  const diagnostics: Diagnostic[] = [];
  const jobs = readJobs(root, diagnostics);
  const signOf = (agent: Agent) => jobs.find(({ agents }) => agents.includes(agent))?.file ?? fileOf(agent, root);
  const agents = agentsWhere((agent) => (chosen.length > 0 ? chosen.includes(agent) : signOf(agent) !== undefined));
  const gates = jobs.filter(({ runsGate }) => runsGate).map(({ file }) => file);
  const signed = agents.map((agent) => ({ agent, sign: chosen.length > 0 ? undefined : signOf(agent) }));
  const [workflow, config] = createFiles(root, wantedFiles(agents, gates)) as [FileOutcome, FileOutcome];
  changeFiles(root, local);
  return {
    agents: signed,
    workflow: { ...workflow, runsGate: workflow.state === 'wrote' || gates.includes(workflow.path) },
    config,
    // The launcher first, so that no setting ever names a file that is not there.
    guard: changeFiles(root, shared.toReversed()).toReversed(),
    hooksDisabled,
    unjudged: jobs.filter((job) => !gates.includes(job.file) && job.agents.some((agent) => agents.includes(agent))),
    diagnostics,
  };
}

function wantedFiles(agents: Agent[], gates: string[]): WantedFile[] {
  const workflow = `${WORKFLOWS}/agent-governance`;
  return [
    { path: `${workflow}.yml`, text: workflowText(agents), rivals: [...gates, `${workflow}.yaml`] },
    { path: DEFAULT_CONFIG_PATHS[0], text: configText(agents), rivals: DEFAULT_CONFIG_PATHS },
  ];
}
