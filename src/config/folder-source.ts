import { readFile } from 'node:fs/promises';
import { isAbsolute, relative, resolve } from 'node:path';
import { InputError } from '../input/diagnostic.ts';
import { findFiles } from '../input/files.ts';
import type { ConfigSource } from './source.ts';

/** Config files on disk, with `root` as the project's root. */
export function folderSource(root: string): ConfigSource {
  return {
    async read(path) {
      try {
        return new TextDecoder().decode(await readFile(resolve(root, path)));
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        if (code === 'ENOENT' || code === 'ENOTDIR') return null;
        throw new InputError(`This cannot be read as a file (${message}).`, { file: path });
      }
    },
    async find(glob) {
      const shown = (path: string) => (isAbsolute(glob) ? path : relative(root, resolve(root, path)));
      return findFiles(glob, root).map((path) => shown(path).replaceAll('\\', '/'));
    },
  };
}
