import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Minimatch } from 'minimatch';
import { InputError } from './diagnostic.ts';
import { MAX_FILE_BYTES, MAX_SEARCHED, megabytes } from './limits.ts';

/** Searched only when the input names them. */
const PASSED_OVER = new Set(['.git', 'node_modules']);
export const GLOB_SIGN = /[*?[{(]/;

const NOT_A_FILE = 'This is a pipe, a socket or a device. Save what it gives in a file, and name that.';

const REASONS: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOENT: 'it does not exist',
  EISDIR: 'it is a folder',
  ELOOP: 'its links form a loop',
};

/** The files that a file name, folder or glob stands for, as sorted absolute paths. */
export function findFiles(input: string, cwd: string): string[] {
  const path = resolve(cwd, input);
  const stats = statOf(path);
  if (stats?.isFile()) return [path];
  if (stats?.isDirectory()) return walk(path, null, cwd);
  if (stats) throw new InputError(NOT_A_FILE, { file: displayPath(path, cwd) });

  if (!GLOB_SIGN.test(input)) return [];
  const { root, pattern } = splitAtGlob(input, cwd);
  const glob = new Minimatch(pattern, { dot: true, nocomment: true, nonegate: true });
  return statOf(root)?.isDirectory() ? walk(root, glob, cwd) : [];
}

/** The folder where the search for a glob starts, and the rest of the glob. Any other input is all root. */
export function splitAtGlob(input: string, cwd: string): { root: string; pattern: string } {
  const segments = withSlashes(input).split('/');
  const firstGlob = segments.findIndex((segment) => GLOB_SIGN.test(segment));
  if (firstGlob < 0) return { root: resolve(cwd, input), pattern: '' };
  return {
    root: resolve(cwd, [...segments.slice(0, firstGlob), '.'].join('/')),
    pattern: segments.slice(firstGlob).filter(Boolean).join('/'),
  };
}

/** A folder that the glob matches stands for all that is in it. Each folder is entered once, however it is linked. */
function walk(root: string, rootGlob: Minimatch | null, cwd: string): string[] {
  const files: string[] = [];
  const entered = new Set<string>();
  let searched = 0;
  const enter = (folder: string, prefix: string, glob: Minimatch | null): void => {
    const real = realpathSync.native(folder);
    if (entered.has(real)) return;
    entered.add(real);
    const names = namesIn(folder, cwd);
    searched += names.length;
    if (searched > MAX_SEARCHED) {
      const message = `The search passed the limit of ${MAX_SEARCHED} files and folders. Name a narrower folder.`;
      throw new InputError(message, { file: displayPath(root, cwd) });
    }
    for (const name of names) visit(join(folder, name), prefix + name, glob);
  };
  const visit = (path: string, inner: string, glob: Minimatch | null): void => {
    const stats = statOf(path);
    if (!glob || glob.match(inner)) {
      if (stats?.isFile()) files.push(path);
      else if (stats?.isDirectory()) enter(path, '', null);
    } else if (stats?.isDirectory() && glob.match(inner, true)) enter(path, `${inner}/`, glob);
  };
  enter(root, '', rootGlob);
  return files.sort();
}

function namesIn(folder: string, cwd: string): string[] {
  const names = reading(displayPath(folder, cwd), () => readdirSync(folder));
  return names.filter((name) => !PASSED_OVER.has(name)).sort();
}

/** Null for what cannot be reached: a missing file, a broken link, a loop of links. */
export function statOf(path: string): Stats | null {
  try {
    return statSync(path, { throwIfNoEntry: false }) ?? null;
  } catch {
    return null;
  }
}

/** A whole file, within the size limit. `name` is how an error refers to it. */
export function readBytes(path: string, name: string): Buffer {
  sizeWithinLimit(path, name);
  return reading(name, () => readFileSync(path));
}

export function sizeWithinLimit(path: string, name: string): number {
  const stats = reading(name, () => statSync(path));
  // A pipe or a device has no size, and may never end.
  if (!stats.isFile() && !stats.isDirectory()) throw new InputError(NOT_A_FILE, { file: name });
  if (stats.size <= MAX_FILE_BYTES) return stats.size;
  const message = `The file is ${megabytes(stats.size)}, and the limit is ${megabytes(MAX_FILE_BYTES)}. Leave it out.`;
  throw new InputError(message, { file: name });
}

/** As `readBytes`, in UTF-8 and without a byte order mark. */
export function readText(path: string, name: string): string {
  return new TextDecoder().decode(readBytes(path, name));
}

/** Turns a refusal by the file system into an error that names the file. */
export function reading<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    const reason = REASONS[String(error.code)] ?? `the system reports ${error.code}`;
    throw new InputError(`This cannot be read: ${reason}. Make it readable, or leave it out.`, { file: name });
  }
}

export function isInside(path: string, folder: string): boolean {
  const inner = relative(folder, path);
  return inner !== '..' && !inner.startsWith(`..${sep}`) && !isAbsolute(inner);
}

/** A path as the user would type it. */
export function displayPath(path: string, cwd: string): string {
  return withSlashes(isInside(path, cwd) ? relative(cwd, path) || '.' : path);
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}
