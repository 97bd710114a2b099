import { isUtf8 } from 'node:buffer';
import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { InputError } from '../input/diagnostic.ts';
import { readBytes } from '../input/files.ts';

export interface WantedFile {
  /** From the repository's root, with forward slashes. */
  path: string;
  text: string;
  /** Files that would do its job, if they exist. */
  rivals: readonly string[];
}

export interface FileOutcome {
  path: string;
  state: 'wrote' | 'updated' | 'kept';
}

export interface FileChange {
  path: string;
  /** Null for a file that is not there. */
  before: string | null;
  text: string;
}

/** Writes those that are not there. Every place is checked first, so that a refusal leaves nothing half done. */
export function createFiles(root: string, wanted: WantedFile[]): FileOutcome[] {
  const plans = wanted.map((file) => ({ file, present: presentFor(root, file) }));
  for (const { file, present } of plans) if (!present) checkFolders(root, posix.dirname(file.path));
  return plans.map(({ file, present }) => (present ? { path: present, state: 'kept' } : write(root, file, 'wrote')));
}

/** The text of a file that init may go on to write, with its byte order mark; null if it is not there. */
export function presentText(root: string, path: string): string | null {
  checkFolders(root, posix.dirname(path));
  if (!presentFor(root, { path, rivals: [] })) return null;
  if (!entryAt(root, path)?.isFile())
    throw new InputError('This is a link, and init writes through none. Make it a real file, and run init again.', {
      file: path,
    });
  const bytes = readBytes(join(root, path), path);
  if (isUtf8(bytes)) return bytes.toString();
  throw new InputError('This is not in UTF-8. Save it as that, and run init again.', { file: path });
}

export function changeFiles(root: string, changes: FileChange[]): FileOutcome[] {
  return changes.map(({ path, before, text }) =>
    text === before ? { path, state: 'kept' } : write(root, { path, text }, before === null ? 'wrote' : 'updated'),
  );
}

/** Also for a link that leads nowhere. Undefined where the path is absent, or passes through a file. */
function entryAt(root: string, path: string) {
  try {
    return lstatSync(join(root, path));
  } catch {
    return undefined;
  }
}

function presentFor(root: string, { path, rivals }: Omit<WantedFile, 'text'>): string | undefined {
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

function write(root: string, { path, text }: Omit<WantedFile, 'rivals'>, state: 'wrote' | 'updated'): FileOutcome {
  try {
    mkdirSync(join(root, posix.dirname(path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: state === 'wrote' ? 'wx' : 'w' });
    return { path, state };
  } catch (error) {
    const { message } = error as Error;
    throw new InputError(`This cannot be written (${message}). Mend that, and run init again.`, { file: path });
  }
}
