import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The repository or worktree that holds the folder or, outside one, the folder itself. */
export function projectRoot(cwd = process.cwd()): string {
  return nearestWith(['.git'], cwd) ?? cwd;
}

/** The folder, or the first above it, that holds one of the paths. */
export function nearestWith(paths: readonly string[], start: string): string | null {
  for (let folder = start; ; folder = dirname(folder)) {
    if (paths.some((path) => existsSync(join(folder, path)))) return folder;
    if (dirname(folder) === folder) return null;
  }
}
