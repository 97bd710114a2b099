import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { DEFAULT_CONFIG_PATHS } from './default-paths.ts';

/** The repository or worktree that holds the folder, else the nearest folder with a config, else the folder itself. */
export function projectRoot(folder = '.'): string {
  const start = resolve(folder);
  return nearestWith(['.git'], start) ?? nearestWith(DEFAULT_CONFIG_PATHS, start) ?? start;
}

function nearestWith(paths: readonly string[], start: string): string | null {
  for (let folder = start; ; folder = dirname(folder)) {
    if (paths.some((path) => existsSync(join(folder, path)))) return folder;
    if (dirname(folder) === folder) return null;
  }
}
