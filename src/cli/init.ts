import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { projectRoot } from '../config/project-root.ts';
import { describeDiagnostic, InputError } from '../input/diagnostic.ts';
import { logSafe } from '../reporters/log-text.ts';
import { agentNamed } from '../setup/agents.ts';
import type { FileOutcome } from '../setup/new-files.ts';
import { type NextStep, nextSteps } from '../setup/next-steps.ts';
import { type Setup, setUp } from '../setup/set-up.ts';
import { type Command, EXIT } from './command.ts';
import { readArguments } from './flags.ts';
import { hookSettings } from './hook/settings.ts';
import { type Paint, painterFor } from './terminal/colour.ts';
import { paragraphs, wrap } from './terminal/layout.ts';
import { print, printAside } from './terminal/print.ts';

const FLAGS = {
  agent: {
    value: 'name',
    multiple: true,
    help: 'claude-code, opencode, codex, gemini-cli or copilot-cli, in place of those found. May be repeated.',
  },
  hook: { help: 'Install the live guard for Claude Code too, in .claude/settings.json.' },
  mcp: { help: "Give Claude Code the guard's tools too, in .mcp.json." },
  plugin: { help: 'Install the live guard and its tools for OpenCode too, in .opencode/plugins/.' },
} as const;

export const init: Command = {
  name: 'init',
  operands: '',
  summary: 'Write a workflow and a config for this repository.',
  details:
    "The workflow needs no secret, and reports without blocking. The agent is known from the repository's own files " +
    'and workflows. No file is replaced, and settings are only added to, so it is safe to run again.',
  flags: FLAGS,
  examples: [
    ['', 'Set up the gate for the agent that this repository uses.'],
    ['--agent codex', 'Choose the agent.'],
    ['--hook --mcp', 'Also guard Claude Code while it works, and let it check itself.'],
  ],
  async run(args) {
    const { values, operands, fault } = readArguments(args, FLAGS);
    if (fault) throw fault;
    if (operands.length > 0)
      throw new InputError('init takes no path or name. Run it in the repository, and choose an agent with --agent.');
    const root = projectRoot();
    const setup = setUp(root, (values.agent ?? []).map(agentNamed), {
      hook: values.hook ? hookSettings : undefined,
      mcp: values.mcp,
      plugin: values.plugin,
      build: dirname(realpathSync(process.argv[1] as string)),
    });
    for (const each of setup.diagnostics) printAside(`Passed over ${logSafe(describeDiagnostic(each))}\n`);
    print(describeSetup(setup, root, painterFor(process.stdout)));
    return EXIT.pass;
  },
};

function describeSetup(setup: Setup, root: string, paint: Paint): string {
  const files = [setup.workflow, setup.config, ...setup.guard].map((file) => describeFile(file, paint));
  const steps = nextSteps(setup).map((step, index) => describeStep(step, index + 1, paint));
  return paragraphs(
    logSafe([...placeNote(root), ...agentLines(setup)].join('\n')),
    files.join('\n'),
    steps.length > 0 ? paint('bold', 'Next') : 'Nothing is left to set up.',
    ...steps,
  );
}

function describeFile({ path, state }: FileOutcome, paint: Paint): string {
  if (state === 'kept') return `${paint('yellow', 'Kept')}  ${logSafe(path)} as it is`;
  return `${paint('green', state === 'wrote' ? 'Wrote' : 'Added to')} ${path}`;
}

function placeNote(root: string): string[] {
  const isHere = root === process.cwd();
  if (existsSync(join(root, '.git'))) return isHere ? [] : [`Paths are from the repository's root, ${root}.`];
  return [
    `This folder is in no git repository, so ${isHere ? 'it' : `${root}, which has a config,`} is taken as the root of one.`,
  ];
}

function agentLines({ agents }: Setup): string[] {
  if (agents.length === 0) return ['No file here names an agent. The workflow judges any that the gate can read.'];
  return agents.map(({ agent, sign }) => `Agent: ${agent.name}${sign ? `, known from ${sign}` : ''}`);
}

/** Lines that have an indent of their own keep exactly that, so that they can be pasted. */
function describeStep({ text, code = [] }: NextStep, number: number, paint: Paint): string {
  const margin = code[0]?.startsWith(' ') ? '' : '     ';
  const lines = code.map((line) => paint('cyan', margin + logSafe(line)));
  return [`${number}. ${wrap(logSafe(text), 3)}`, ...lines].join('\n');
}
