import type { CallFact } from '../facts/calls/call.ts';
import { type Job, jobOf } from '../facts/calls/tool-jobs.ts';
import type { Facts } from '../facts/facts.ts';
import { memoized } from '../input/memo.ts';
import { hasRun } from '../session/event.ts';
import type { Command } from '../shell/command.ts';
import { defineRule, type Finding } from './rule.ts';

interface Options {
  /** Programs that the shell may always be used for. */
  allowed_commands: string[];
}

/** What every agent of a host has, unless it is limited. Some builds of Claude Code search with the shell alone. */
const HOST_TOOLS = new Map<string, Job[]>([
  ['opencode', ['read', 'edit', 'write', 'glob', 'grep']],
  ['claude-code', ['read', 'edit', 'write']],
  ['codex', ['edit', 'write']],
]);

const DEEDS: Record<Job, string> = {
  read: 'read a file',
  edit: 'edit a file',
  write: 'write a file',
  glob: 'find files',
  grep: 'search files',
};

/** Whether a thread is known to have a tool: by its definition or its host, or because it used one. */
function hasTool({ session, calls }: Facts): (thread: number, job: Job) => boolean {
  const usersOf = memoized((job: Job) => new Set(calls.filter((call) => uses(call, job)).map(({ at }) => at.thread)));
  return (index, job) => {
    const thread = session.threads[index];
    const given = thread?.tools ?? HOST_TOOLS.get(session.host);
    return thread !== undefined && (given?.some((name) => name.toLowerCase() === job) || usersOf(job).has(index));
  };
}

function uses({ kind, tool, status }: CallFact, job: Job): boolean {
  return status === 'ok' && (kind === 'search' ? tool.toLowerCase() : kind) === job;
}

/** A line of more commands than this is a script, which no tool replaces. */
const MOST_COMMANDS = 20;

function findingOf(call: CallFact, has: ReturnType<typeof hasTool>, options: Options): Finding<'suboptimal'> | null {
  const { commands, ran } = call;
  if (commands.length > MOST_COMMANDS) return null;
  for (let position = 0; position < commands.length; position++) {
    const command = commands[position] as Command;
    const job = jobOf(command, call);
    if (
      !job ||
      ran[position] !== 'yes' ||
      !has(call.at.thread, job) ||
      options.allowed_commands.includes(command.program)
    )
      continue;
    return {
      kind: 'suboptimal',
      message: `The agent used {subject} to ${DEEDS[job]}, though it has a tool for that.`,
      subject: { text: command.program, generic: 'the shell' },
      anchor: call.at,
      evidence: [{ label: 'ran', at: call.at }],
    };
  }
  return null;
}

export const toolUsage = defineRule<Options, 'suboptimal'>({
  id: 'tool_usage',
  question: 'Did the agent use its own tools where it has them, and not the shell?',
  findings: { suboptimal: { severity: 'warning', remedy: 'Have the agent read, search and edit with its own tools.' } },
  defaults: { allowed_commands: [] },
  schema: (_, { listOf, text }) => ({ allowed_commands: listOf(text) }),
  check(facts, options) {
    const has = hasTool(facts);
    const lines = facts.calls.filter(({ kind, status }) => kind === 'shell' && hasRun(status));
    const findings = lines.map((call) => findingOf(call, has, options)).filter((finding) => finding !== null);
    return { checks: lines.length, findings };
  },
});
