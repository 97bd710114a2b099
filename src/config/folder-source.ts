import { statSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import { findFiles, reading, readText } from '../input/files.ts';
import type { ConfigSource } from './source.ts';

/** Config files on disk, with `root` as the project's root. */
export function folderSource(root: string): ConfigSource {
  return {
    async read(path) {
      const file = resolve(root, path);
      return reading(path, () => exists(file)) ? readText(file, path) : null;
    },
    async find(glob) {
      const shown = (path: string) => (isAbsolute(glob) ? path : relative(root, resolve(root, path)));
      return findFiles(glob, root).map((path) => shown(path).replaceAll('\\', '/'));
    },
  };
}

/** Throws for a file that is there but cannot be reached, which must not pass for no config. */
function exists(file: string): boolean {
  try {
    return statSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return false;
    throw error;
  }
}
