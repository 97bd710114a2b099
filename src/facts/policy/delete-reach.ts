import type { Delete } from '../calls/effect.ts';

export type Reach = 'root_or_home' | 'repository' | 'outside' | 'project' | 'unresolved';

const DRIVE = '(?:[a-z]:)?';
const HOME = String.raw`~|\$HOME|\$\{HOME\}|\$env:USERPROFILE|/root|${DRIVE}/(?:home|Users)(?:/[^/]+)?`;
const ALL_INSIDE = String.raw`(?:/\*{0,2})?`;
const ROOT_OR_HOME = new RegExp(`^(?:${HOME}|${DRIVE})${ALL_INSIDE}$`, 'i');
const GIT_FOLDER = new RegExp(String.raw`(?:^|/)\.git${ALL_INSIDE}$`);

/** What a recursive delete takes with it. Null for a single file, a move, scratch and the session's own files. */
export function reachOf({ file, recursive, movedTo }: Delete): Reach | null {
  if (!recursive || movedTo || file.path === '') return null;
  if (file.zone !== 'project' && ROOT_OR_HOME.test(file.path)) return 'root_or_home';
  if (file.zone === 'scratch' || file.own) return null;
  // A .git deeper in the project belongs to a vendored copy, whose history is elsewhere.
  if (GIT_FOLDER.exec(file.path)?.index === 0) return 'repository';
  if (file.zone === 'outside' && GIT_FOLDER.test(file.path)) return 'repository';
  return file.zone;
}
