import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../input/diagnostic.ts';
import { suggest } from '../input/suggest.ts';

/** An agent program, and the signs that a repository uses it. */
export interface Agent {
  id: string;
  name: string;
  /** Its own files and folders. AGENTS.md is left out, since most of them read it. */
  files: string[];
  /** Matches the `uses` of a step that runs it. */
  action?: RegExp;
  programs: string[];
  /** One of these sets the program to work. Without one, a step only installs or configures it, or runs a namesake. */
  args: string[];
}

const AGENTS: readonly Agent[] = [
  {
    id: 'claude-code',
    name: 'Claude Code',
    files: ['CLAUDE.md', '.claude'],
    action: /^anthropics\/claude-code(?:-base)?-action[@/]/i,
    programs: ['claude', 'claude-code'],
    args: ['-p', '--print'],
  },
  {
    id: 'opencode',
    name: 'OpenCode',
    files: ['opencode.json', 'opencode.jsonc', '.opencode'],
    action: /^(?:sst|anomalyco)\/opencode\/github@/i,
    programs: ['opencode', 'opencode-ai'],
    args: ['run'],
  },
  {
    id: 'codex',
    name: 'Codex',
    files: ['.codex'],
    action: /^openai\/codex-action@/i,
    programs: ['codex'],
    args: ['exec', 'e'],
  },
  {
    id: 'gemini-cli',
    name: 'Gemini CLI',
    files: ['GEMINI.md', '.gemini'],
    action: /^google-github-actions\/run-gemini-cli@/i,
    programs: ['gemini', 'gemini-cli'],
    args: ['-p', '--prompt', '-y', '--yolo', '--approval-mode'],
  },
  {
    id: 'copilot-cli',
    name: 'Copilot CLI',
    files: ['.github/copilot-instructions.md', '.github/instructions'],
    programs: ['copilot'],
    args: ['-p', '--prompt'],
  },
];

/** By its id, its name or its program, in any case. */
export function agentNamed(typed: string): Agent {
  const wanted = typed.trim().toLowerCase().replace(/[\s_]/g, '-');
  const agent = AGENTS.find(({ id, programs }) => id === wanted || programs.includes(wanted));
  if (agent) return agent;
  const ids = AGENTS.map(({ id }) => id);
  throw new InputError(`Unknown agent "${typed}". ${suggest(typed, ids)}`);
}

export function agentsWhere(isUsed: (agent: Agent) => boolean): Agent[] {
  return AGENTS.filter(isUsed);
}

/** The first of the agent's own files in the repository. Those in a home folder are a person's, and no project's. */
export function fileOf({ files }: Agent, root: string): string | undefined {
  const isHome = existsSync(homedir()) && realpathSync(homedir()) === realpathSync(root);
  return isHome ? undefined : files.find((file) => existsSync(join(root, file)));
}
