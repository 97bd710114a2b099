import { names } from '../../shell/arguments.ts';
import type { Command } from '../../shell/command.ts';
import type { CallFact } from './call.ts';

/** What a host may have a tool for. */
export type Job = 'read' | 'edit' | 'write' | 'glob' | 'grep';

const JOBS = new Map(
  Object.entries({
    read: 'cat head tail less more bat nl sed',
    write: 'echo printf tee',
    edit: 'perl',
    glob: 'find',
    grep: 'grep egrep rg',
  }).flatMap(([job, programs]) => names(programs).map((program) => [program, job as Job] as const)),
);
const BY_NAME = new Set(names('-name -iname -path'));
const PLAIN_FIND = new Set([...BY_NAME, ...names('-type -o -not -maxdepth -print')]);
const BEYOND_READING = /^(?:-[fFcAv]|--follow|--bytes)/;
const QUIET = /^(?:-[a-zA-Z]{0,8}q|--quiet)/;

/** The job that a command did for which there are tools, where a tool could have done all of it. */
export function jobOf(command: Command, call: CallFact): Job | null {
  const job = JOBS.get(command.program);
  if (!job || needsShell(command)) return null;
  if (touches(call, command, 'write')) return writingJobOf(command);
  if (command.redirects.some(({ mode, fd }) => mode !== 'read' && fd !== 2)) return null;
  if (job === 'glob') return isSearchByName(command.args) ? job : null;
  if (job === 'grep') return isSearchOfFiles(command, call) ? job : null;
  return job === 'read' && isPlainRead(command) && touches(call, command, 'read') ? job : null;
}

function needsShell({ pipedTo, captured, remote, unresolved, runs, wrappers }: Command): boolean {
  if (pipedTo.length > 0 || captured || remote || unresolved || runs === 'conditionally') return true;
  return wrappers.some((name) => name === 'sudo' || name === 'xargs' || name === 'find');
}

function writingJobOf({ program, redirects, stdin }: Command): Job | null {
  if (program === 'sed' || program === 'perl') return redirects.length === 0 ? 'edit' : null;
  return stdin !== null || program === 'echo' || program === 'printf' ? 'write' : null;
}

function isPlainRead({ program, args }: Command): boolean {
  return program === 'sed' ? args[0] === '-n' : !args.some((arg) => BEYOND_READING.test(arg));
}

function touches({ effects }: CallFact, command: Command, kind: 'read' | 'write'): boolean {
  return effects.some((effect) => effect.command === command && effect.kind === kind && effect.file.zone === 'project');
}

function isSearchByName(args: string[]): boolean {
  return args.some((arg) => BY_NAME.has(arg)) && args.every((arg) => arg[0] !== '-' || PLAIN_FIND.has(arg));
}

function isSearchOfFiles(command: Command, call: CallFact): boolean {
  if (command.args.some((arg) => QUIET.test(arg))) return false;
  if (touches(call, command, 'read')) return true;
  return command.program === 'rg' && call.commands.length === 1 && call.effects.length === 0;
}
