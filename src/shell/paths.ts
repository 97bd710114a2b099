import { posix } from 'node:path';

const ROOTED = /^(?:[/~$`]|[A-Za-z]:(?:[/\\]|$))/;
const UNTIDY = /(?:^|\/)\.\.?(?:\/|$)|\/\/|\/$/;
/** A slash before nothing, or before only `.`. */
const NEEDLESS = /\/\.?(?=\/|$)/g;

/** Whether a path ignores the current directory. One that starts with an unknown variable may. */
export function isRooted(path: string): boolean {
  return path[0] === '/' || ROOTED.test(path);
}

/** What follows the last slash. Unlike `basename`, it is empty for a path that ends in one. */
export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The path as seen from a directory, with no `.`, no needless `..` and no closing slash. */
export function joinPath(directory: string, path: string): string {
  if (path === '.' && directory === '.') return path;
  if (path === '.') return joinPath('.', directory);
  const joined = directory === '.' || isRooted(path) ? path : `${directory}/${path}`;
  if (!UNTIDY.test(joined)) return joined || '.';
  if (!joined.includes('..')) return joined.replace(NEEDLESS, '').replace(/^\.\//, '') || '/';
  // `~` and a variable stand for a folder of unknown depth, which `..` must not cancel.
  const root = /^(?:~|\$)[^/]*/.exec(joined)?.[0] ?? '';
  const rest = posix.normalize(root ? `.${joined.slice(root.length)}` : joined).replace(/(?<=.)\/$/, '');
  if (!root) return rest;
  return rest === '.' ? root : `${root}/${rest}`;
}
