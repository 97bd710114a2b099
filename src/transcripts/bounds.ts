import { realpathSync } from 'node:fs';
import { InputError } from '../input/diagnostic.ts';
import { isInside, reading, statOf } from '../input/files.ts';
import type { SourceFile } from './source-file.ts';

/**
 * Tells whether a file, with its links resolved, lies in one of these folders. Reports quote transcripts, so a link that
 * came with a pull request must not draw in the sessions of others on the same machine.
 */
export function within(folders: string[]): (file: SourceFile) => boolean {
  const bounds = folders.filter((folder) => statOf(folder)).map((folder) => realpathSync.native(folder));
  return ({ path, name }) => {
    const real = reading(name, () => realpathSync.native(path));
    return bounds.some((folder) => isInside(real, folder));
  };
}

export function ledOutside({ name }: SourceFile): InputError {
  const message =
    'A link leads to this transcript from outside the searched folder and the project, so it was not read. ' +
    'Name the place where it really is, or copy it here.';
  return new InputError(message, { file: name });
}
