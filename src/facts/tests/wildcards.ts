import { posix } from 'node:path';
import { fitsGlob } from '../approvals/names.ts';
import type { Delete } from '../calls/effect.ts';

/** Whether a deletion by wildcard surely takes that file. A `find` for many names may have further conditions. */
export function sweeps({ file: { path: glob }, recursive, command }: Delete, path: string): boolean {
  const [wanted, parts] = [glob.split('/'), path.split('/')];
  if (command?.program === 'find') return posix.basename(glob) === parts.at(-1) && isAmong(path, [glob]);
  const isFolders = command?.args.some((arg) => arg.endsWith('*/'));
  const isAsDeep = recursive
    ? parts.length >= wanted.length + Number(isFolders ?? false)
    : parts.length === wanted.length;
  return isAsDeep && wanted.every((part, at) => fitsGlob(part, parts[at] ?? ''));
}

/** Whether any of Git's pathspecs may cover that file, from whichever folder it was given. */
export function isAmong(path: string, pathspecs: string[]): boolean {
  return pathspecs
    .map((each) => posix.normalize(each.replace(/^:\//, '').replaceAll('**/', '*')).replace(/\/$/, ''))
    .some((target) => target === '.' || fitsGlob(`*/${target}/*`, `/${path}/`) || target.endsWith(`/${path}`));
}
