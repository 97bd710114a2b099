import { basename, delimiter, join, resolve } from 'node:path';
import { InputError } from '../input/diagnostic.ts';
import { statOf } from '../input/files.ts';
import { type Agent, agentNamed, agentsWhere, fileOf } from '../setup/agents.ts';
import type { Environment } from '../transcripts/reader.ts';
import { claudeCodeHost } from './claude-code.ts';
import { commandHost } from './command.ts';
import type { Host } from './job.ts';
import { openCodeHost } from './opencode.ts';

const HOSTS = new Map([
  ['claude-code', claudeCodeHost],
  ['opencode', openCodeHost],
]);
const CHOICES = 'Give --host claude-code, --host opencode, or a command of your own after "--".';

export interface HostChoice {
  host?: string;
  program?: string;
  command: string[];
}

export function chooseHost({ host, program, command }: HostChoice, root: string, env: Environment): Host {
  const [file, ...args] = command;
  if (file !== undefined) {
    if (host || program) throw new InputError('A command takes the place of --host and --program. Leave those out.');
    return commandHost([located(file), ...args]);
  }
  const agent = host ? agentNamed(host) : likelyAgent(program, root, env);
  const open = HOSTS.get(agent.id);
  if (!open) throw new InputError(`${agent.name} can be run only by a command of your own. ${CHOICES}`);
  return open(located(program ?? agent.programs[0] ?? agent.id));
}

/** A path counts from here, though the program is started in the copy. */
function located(file: string): string {
  return file.includes('/') ? resolve(file) : file;
}

/** Each sign narrows the choice, unless it would leave none. */
function likelyAgent(program: string | undefined, root: string, env: Environment): Agent {
  const signs = [
    ({ programs }: Agent) => programs.includes(basename(program ?? '')),
    (agent: Agent) => fileOf(agent, root) !== undefined,
    ({ programs: [name = ''] }: Agent) => !program && isOnPath(name, env),
  ];
  let agents = agentsWhere(({ id }) => HOSTS.has(id));
  for (const sign of signs) if (agents.some(sign)) agents = agents.filter(sign);
  const [only, ...others] = agents;
  if (only && others.length === 0) return only;
  throw new InputError(`Neither the repository's files nor the PATH show which agent to run. ${CHOICES}`);
}

function isOnPath(name: string, { PATH = '' }: Environment): boolean {
  return PATH.split(delimiter).some((folder) => statOf(join(folder, name))?.isFile());
}
