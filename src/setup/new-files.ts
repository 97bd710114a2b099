import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { InputError } from '../input/diagnostic.ts';

export interface WantedFile {
  /** From the repository's root, with forward slashes. */
  path: string;
  text: string;
  /** Files that would do its job, if they exist. */
  rivals: readonly string[];
}

export interface FileOutcome {
  path: string;
  state: 'wrote' | 'kept';
}

/** Writes those that are not there. Every place is checked first, so that a refusal leaves nothing half done. */
export function createFiles(root: string, wanted: WantedFile[]): FileOutcome[] {
  const plans = wanted.map((file) => ({ file, present: presentFor(root, file) }));
  for (const { file, present } of plans) if (!present) checkFolders(root, posix.dirname(file.path));
  return plans.map(({ file, present }) => (present ? { path: present, state: 'kept' } : create(root, file)));
}

/** Also for a link that leads nowhere. Undefined where the path is absent, or passes through a file. */
function entryAt(root: string, path: string) {
  try {
    return lstatSync(join(root, path));
  } catch {
    return undefined;
  }
}

function presentFor(root: string, { path, rivals }: WantedFile): string | undefined {
  const present = [path, ...rivals].find((file) => entryAt(root, file));
  if (present && entryAt(root, present)?.isDirectory())
    throw new InputError('This is a folder, where a file belongs. Move it, and run init again.', { file: present });
  return present;
}

function checkFolders(root: string, folder: string): void {
  if (folder === '.') return;
  checkFolders(root, posix.dirname(folder));
  const entry = entryAt(root, folder);
  if (!entry || entry.isDirectory()) return;
  const cause = entry.isSymbolicLink() ? 'a link, and init writes through none' : 'a file, where a folder belongs';
  throw new InputError(`This is ${cause}. Make it a real folder, and run init again.`, { file: folder });
}

function create(root: string, { path, text }: WantedFile): FileOutcome {
  try {
    mkdirSync(join(root, posix.dirname(path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: 'wx' });
    return { path, state: 'wrote' };
  } catch (error) {
    const { message } = error as Error;
    throw new InputError(`This cannot be written (${message}). Mend that, and run init again.`, { file: path });
  }
}
