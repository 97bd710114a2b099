// Commands that change the project's files without naming them.
import { hasRun } from '../../session/event.ts';
import { names, readArguments } from '../../shell/arguments.ts';
import type { Command } from '../../shell/command.ts';
import { isRooted, joinPath } from '../../shell/paths.ts';
import type { CallFact } from './call.ts';
import type { Act, Effect } from './effect.ts';
import { isScratch } from './scratch.ts';

const REWRITING: readonly Act[] = ['format', 'discard_work'];
const GIT_REPORTS = names('--check --stat --numstat --summary');
const PATCH_SPARES = names('--dry-run --check -C -o --output --help --version -v');
const VALUED = names('-p -i --input -d --directory -o --output -F');
const PROJECT = { path: '.', zone: 'project', role: 'other', own: false } as const;
const UPDATES_SNAPSHOTS =
  /^(?:\S+ ){0,3}(?:jest|vitest|test|pytest) (?:\S+ ){0,8}(?:-u|--update(?:Snapshot|-snapshots)?|--snapshot-update)(?: |$)/;

/** Whether a formatter or a discard may have reached the project. */
export function rewritesProject(effect: Effect, workspace: string | null): boolean {
  if (effect.kind !== 'act' || !REWRITING.includes(effect.act) || !effect.command) return false;
  const paths = effect.command.args.filter((arg) => /^(?!-).*[./]/.test(arg));
  return reachesProject(effect.command, paths.length > 0 ? paths : ['.'], workspace);
}

/** A patch that is read from a file names no path, and so counts as a write to the project as a whole. */
export function unseenPatches({ commands, ran, status }: CallFact, workspace: string | null): Effect[] {
  return commands.flatMap((command, index): Effect[] => {
    const folder = patchedFolder(command);
    if (folder === null || !hasRun(status) || ran[index] === 'no') return [];
    if (`${command.directory}${folder}`.includes('$') || !reachesProject(command, [folder], workspace)) return [];
    // A patch that does not fit changes nothing.
    const happened = status === 'ok' && ran[index] === 'yes' ? 'yes' : 'maybe';
    return [{ kind: 'write', file: PROJECT, created: false, happened, command }];
  });
}

/** A runner that is told to update its snapshots rewrites those that differ, if any do. */
export function snapshotUpdates({ commands, ran }: CallFact, workspace: string | null): Effect[] {
  return commands
    .filter(
      (each, at) => ran[at] !== 'no' && UPDATES_SNAPSHOTS.test(each.text) && reachesProject(each, ['.'], workspace),
    )
    .map((command) => ({ kind: 'write', file: PROJECT, created: false, happened: 'maybe', command }));
}

/** The folder, as seen from the command, in which it applies a patch that the transcript does not show. */
function patchedFolder({ program, args, stdin }: Command): string | null {
  const isGit = program === 'git' && args[0] === 'apply';
  if ((!isGit && program !== 'patch') || stdin !== null) return null;
  const options = readArguments(args, { valued: VALUED });
  const isSpared = isGit
    ? options.has('--cached', '--help', '-h') || (options.has(...GIT_REPORTS) && !options.has('--apply'))
    : options.has(...PATCH_SPARES) || options.operands.length > 0;
  return isSpared ? null : (options.value('-d', '--directory') ?? '.');
}

function reachesProject({ directory, remote }: Command, paths: string[], workspace: string | null): boolean {
  const targets = paths.map((path) => (isRooted(path) ? path : joinPath(directory, path)));
  const isInProject = (path: string) => (isRooted(path) ? `${path}/`.startsWith(`${workspace}/`) : !isScratch(path));
  return !remote && targets.some(isInProject);
}
