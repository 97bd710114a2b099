import { InputError } from '../../input/diagnostic.ts';
import { type Command, EXIT } from '../command.ts';
import { readArguments } from '../flags.ts';

const FLAGS = {
  session: { value: 'id', help: "Answer about this one of the project's sessions, in place of the current one." },
} as const;

export const mcp: Command = {
  name: 'mcp',
  operands: '',
  summary: "Give an agent the guard's tools, as an MCP server on stdio.",
  details:
    'The agent program starts it, in the project. The tools answer about the session that calls them or, where the ' +
    "program does not say which that is, about this project's most recently active one.",
  flags: FLAGS,
  examples: [
    ['', 'Serve until standard input closes. "init --mcp" registers this with the agent.'],
    ['--session ses_1', 'Let a second agent look into an earlier session.'],
  ],
  async run(args) {
    const { values, operands, fault } = readArguments(args, FLAGS);
    if (fault) throw fault;
    if (operands.length > 0) throw new InputError('mcp takes no path or name. Choose a session with --session.');
    (await import('./server.ts')).serve(values.session);
    return EXIT.pass;
  },
};
