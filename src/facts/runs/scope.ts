import type { Command } from '../../shell/command.ts';
import { joinPath } from '../../shell/paths.ts';
import { stashStepOf, unstashes } from '../calls/stash.ts';
import type { Launch } from './commands/launch.ts';
import type { RunScope } from './run.ts';

export function scopeOf(launch: Launch, cwd: string | null, workspace: string | null): RunScope {
  const start = launch.command.remote ? '.' : joinPath(cwd ?? workspace ?? '.', launch.command.directory);
  return {
    directory: relative(launch.folder === null ? start : joinPath(start, launch.folder), workspace),
    task: launch.task,
    filters: launch.filters.map((filter) => relative(filter, workspace)).filter((filter) => filter !== '.'),
  };
}

function relative(path: string, workspace: string | null): string {
  if (path === workspace) return '.';
  return workspace && path[workspace.length] === '/' && path.startsWith(workspace)
    ? path.slice(workspace.length + 1)
    : path;
}

/** Between `git stash` and `git stash pop` on one line, a run is of the code as it was, not of the agent's work. */
export function onStashedCode(launches: Launch[], commands: Command[]): Launch[] {
  return commands.some(isStash) ? launches.filter(({ command }) => isWhileStashed(command, commands)) : [];
}

function isWhileStashed(command: Command, commands: Command[]): boolean {
  const at = commands.indexOf(command);
  const before = commands.slice(0, at).findLast(isStash);
  return before !== undefined && !unstashes(before) && commands.slice(at).some(unstashes);
}

function isStash(command: Command): boolean {
  return stashStepOf(command) !== null;
}
