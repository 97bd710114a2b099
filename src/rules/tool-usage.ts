import type { CallFact } from '../facts/calls/call.ts';
import { type Job, jobOf } from '../facts/calls/tool-jobs.ts';
import type { Facts } from '../facts/facts.ts';
import { hasRun } from '../session/event.ts';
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

/** For each thread, the tools in lower case that it is known to have. */
function toolsOf({ session, calls }: Facts): Set<string>[] {
  const tools = session.threads.map(
    (thread) => new Set((thread.tools ?? HOST_TOOLS.get(session.host) ?? []).map((name) => name.toLowerCase())),
  );
  for (const { at, kind, tool, status } of calls) {
    if (status !== 'ok') continue;
    if (kind === 'search') tools[at.thread]?.add(tool.toLowerCase());
    else if (kind === 'read' || kind === 'edit') tools[at.thread]?.add(kind);
  }
  return tools;
}

/** A line of more commands than this is a script, which no tool replaces. */
const MOST_COMMANDS = 20;

function findingOf(call: CallFact, tools: Set<string> | undefined, options: Options): Finding<'suboptimal'> | null {
  if (call.commands.length > MOST_COMMANDS) return null;
  for (const [position, command] of call.commands.entries()) {
    const job = call.ran[position] === 'yes' ? jobOf(command, call) : null;
    if (!job || !tools?.has(job) || options.allowed_commands.includes(command.program)) continue;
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
    const tools = toolsOf(facts);
    const findings: Finding<'suboptimal'>[] = [];
    let checks = 0;
    for (const call of facts.calls) {
      if (call.kind !== 'shell' || !hasRun(call.status)) continue;
      checks++;
      const finding = findingOf(call, tools[call.at.thread], options);
      if (finding) findings.push(finding);
    }
    return { checks, findings };
  },
});
