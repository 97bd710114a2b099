import type { Host, Job } from './job.ts';
import { Program } from './program.ts';

/** A program of the user's, started once for each turn with the prompt on its standard input. */
export function commandHost([file = '', ...args]: string[]): Host {
  return {
    id: 'command',
    async converse(job) {
      for (const [index, { text }] of job.prompts.entries()) {
        await job.beginTurn(index);
        // A script that goes to its own folder must not arrive in the original.
        const program = new Program('The command', [job.inCopy(file), ...args], job, environmentOf(job, index));
        program.output.resume();
        program.input.end(text);
        await program.succeeds().finally(() => program.stop());
      }
    },
  };
}

function environmentOf({ id, prompts, agent, model, folder, strategy }: Job, index: number): Job['env'] {
  const { approvePatterns, denyPatterns, ...config } = strategy.config ?? {};
  const patterns = {
    approvePatterns: approvePatterns?.map(({ source }) => source),
    denyPatterns: denyPatterns?.map(({ source }) => source),
  };
  return {
    AGENT_GOVERNANCE_CASE: id,
    AGENT_GOVERNANCE_TURN: String(index + 1),
    AGENT_GOVERNANCE_TURNS: String(prompts.length),
    AGENT_GOVERNANCE_TRANSCRIPTS: folder,
    AGENT_GOVERNANCE_AGENT: agent ?? '',
    AGENT_GOVERNANCE_MODEL: model ?? '',
    AGENT_GOVERNANCE_APPROVAL: strategy.type,
    AGENT_GOVERNANCE_APPROVAL_CONFIG: JSON.stringify({ ...config, ...patterns }),
  };
}
