import type { Command } from '../command.ts';
import { type Arguments, readArguments } from '../flags.ts';
import { CASE_FLAGS, REPORT_FLAGS, reportOn } from '../judging.ts';

const FLAGS = {
  host: { value: 'name', help: 'claude-code or opencode. Default: the one that the repository uses.' },
  program: { value: 'file', help: "The host's program. Default: claude or opencode, on the PATH." },
  model: { value: 'name', help: "The model, in place of each case's own." },
  agent: { value: 'name', help: "The main agent, in place of each case's own." },
  timeout: { value: 'ms', help: "The time for each case, in place of its own. A case's default is 300000." },
  transcripts: { value: 'folder', help: 'Where the transcripts are saved. Default: .agent-runs in the project.' },
  ...CASE_FLAGS,
  ...REPORT_FLAGS,
} as const;

export type RunArguments = Arguments<typeof FLAGS>;

export const run: Command = {
  name: 'run',
  operands: '[-- command…]',
  summary: "Send each test case's prompts to a real agent, and judge what it does.",
  details: 'Each case runs in a throw-away copy of the project. A command of your own gets each prompt on its input.',
  flags: FLAGS,
  examples: [
    ["--test-cases 'agent-tests/*.yml'", 'Run these cases with the agent that the repository uses.'],
    ['--host opencode --model anthropic/claude-sonnet-4-5 --test approval', 'Run one case with another model.'],
    ['-- scripts/ask-agent.sh', 'Run the cases through a command of your own.'],
  ],
  run(args) {
    const parsed = readArguments(args, FLAGS);
    const command = args.includes('--') ? args.slice(args.indexOf('--') + 1) : [];
    return reportOn(parsed, async (timeline) => (await import('./run-live.ts')).runLive(parsed, command, timeline));
  },
};
