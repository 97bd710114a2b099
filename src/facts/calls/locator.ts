import type { Pattern } from '../../input/pattern.ts';
import type { Session } from '../../session/session.ts';
import { isRooted, joinPath } from '../../shell/paths.ts';
import type { FileRef } from './effect.ts';
import { isScratch } from './scratch.ts';

export type Location = Pick<FileRef, 'path' | 'zone'>;

const HOME = /^(?:(?:[A-Z]:)?\/(?:home|Users)\/[^/]+|\/root)(?=\/|$)/;
const NESTED_WORKTREE = /(?:^|\/)(?:\.claude\/worktrees|\.worktrees)\/[^/]+/;
const SYSTEM = /^(?:[A-Z]:)?\/?\*?$|^~\/?(?:$|[.*])|^\/(?:etc|usr|var|opt|srv|bin|lib|boot|sys|proc)(?:\/|$)/;
/** A variable or a substitution. */
export const UNKNOWN = /[$`]/;
/** It needs no tidying, and holds no variable and no hidden name. */
const PLAIN_RELATIVE = /^(?:\w[\w.-]*(?:\/\w[\w.-]*)*|\.)$/;
const MAX_WORKTREES = 64;

/** Where a form names no workspace, the folder of the first call stands for it. */
export function workspaceOf({ workspace, events }: Session): string | null {
  return workspace ?? events.find((event) => event.type === 'call')?.cwd ?? null;
}

/** Says where a path lies, as seen from one session's workspace. */
export class Locator {
  readonly #workspace: string | null;
  readonly #windows: boolean;
  readonly #home: string | null;
  readonly #scratch: Pattern | null;
  /** The workspace and the other checkouts of its repository, longest first. */
  readonly #roots: string[] = [];
  /** The workspace and a slash, while all that is spelled so is the project's, and is spelled in no other way. */
  #prefix: string | null = null;

  constructor(workspace: string | null, scratch: Pattern | null) {
    this.#windows = /^[A-Za-z]:/.test(workspace ?? '');
    this.#scratch = scratch;
    const folder = workspace ? joinPath('.', this.#respell(workspace)) : null;
    this.#workspace = folder === '/' ? null : folder;
    this.#home = HOME.exec(folder ?? '')?.[0] ?? null;
    if (!this.#workspace) return;
    this.#roots.push(this.#workspace);
    if (folder?.[0] === '/' && folder !== this.#home) this.#prefix = `${folder}/`;
    const nested = NESTED_WORKTREE.exec(this.#workspace);
    if (nested) this.addWorktree(this.#workspace.slice(0, nested.index));
  }

  /** What `resolve` and `locate` give for an ordinary path in the workspace, at less cost. Null for any other. */
  locatePlain(path: string, from: string | null): Location | null {
    const prefix = this.#prefix;
    if (prefix === null || (path[0] === '/' ? !path.startsWith(prefix) : from !== this.#workspace)) return null;
    const inside = path[0] === '/' ? path.slice(prefix.length) : path;
    if (!PLAIN_RELATIVE.test(inside)) return null;
    return { path: inside, zone: isScratch(inside) || this.#isProjectScratch(inside) ? 'scratch' : 'project' };
  }

  /** One spelling for each file. It stays relative only where no folder is known to start from. */
  resolve(path: string, directory: string | null = null, cwd: string | null = null): string {
    const spelled = this.#respell(path);
    const joined =
      spelled[0] === '/' ? spelled : this.#from(this.#workspace, this.#from(cwd, this.#from(directory, spelled)));
    const atHome = joined[0] === '~' && this.#home !== null && (joined.length === 1 || joined[1] === '/');
    return joinPath('.', atHome ? this.#home + joined.slice(1) : joined);
  }

  #from(directory: string | null, path: string): string {
    if (directory === null || directory === '.' || isRooted(path)) return path;
    return path === '.' && directory ? this.#respell(directory) : `${this.#respell(directory)}/${path}`;
  }

  /** A checkout in a temporary folder is a throwaway, and stays scratch. */
  addWorktree(folder: string): void {
    if (this.#roots.length >= MAX_WORKTREES || this.#roots.includes(folder) || isScratch(this.#fromHome(folder)))
      return;
    this.#prefix = null;
    this.#roots.push(folder);
    this.#roots.sort((a, b) => b.length - a.length);
  }

  /** `unresolved` says that a `$` in the path is a variable. */
  locate(resolved: string, unresolved: boolean): Location {
    const inside = this.#inProject(resolved);
    const path = inside ?? this.#fromHome(resolved);
    const holdsWorkspace = inside === null && this.#workspace?.startsWith(`${resolved}/`);
    if (!holdsWorkspace && (isScratch(path) || this.#isProjectScratch(path))) return { path, zone: 'scratch' };
    if (unresolved && UNKNOWN.test(path)) return { path, zone: 'unresolved' };
    // With no workspace on record, an ordinary path is most likely the project's.
    const assumed = this.#workspace === null && !SYSTEM.test(path) && !path.startsWith('..');
    return { path, zone: inside !== null || assumed ? 'project' : 'outside' };
  }

  #isProjectScratch(path: string): boolean {
    return this.#scratch !== null && (this.#scratch.test(path) || this.#scratch.test(`${path}/`));
  }

  #inProject(resolved: string): string | null {
    // A session that runs in the home folder does not make its dot files the project's.
    if (this.#workspace === this.#home && SYSTEM.test(this.#fromHome(resolved))) return null;
    if (resolved === this.#workspace) return '.';
    const root = this.#rootOf(resolved);
    if (root === undefined) return null;
    const relative = resolved.slice(root.length + 1);
    const nested = relative[0] === '.' ? NESTED_WORKTREE.exec(relative) : null;
    return (nested?.index === 0 && relative.slice(nested[0].length + 1)) || relative;
  }

  #rootOf(path: string): string | undefined {
    const roots = this.#roots;
    for (let at = 0; at < roots.length; at++) if (this.#isUnder(path, roots[at] as string)) return roots[at];
    return undefined;
  }

  #isUnder(path: string, folder: string): boolean {
    if (path[folder.length] !== '/') return false;
    const start = path.slice(0, folder.length);
    return start === folder || (this.#windows && start.toLowerCase() === folder.toLowerCase());
  }

  #fromHome(path: string): string {
    const home = this.#home ?? HOME.exec(path)?.[0];
    return home && (path === home || this.#isUnder(path, home)) ? `~${path.slice(home.length)}` : path;
  }

  /** Windows has several spellings of a drive, and macOS reaches /tmp and /var through /private. */
  #respell(path: string): string {
    if (path.startsWith('/private/')) return path.replace(/^\/private(?=\/(?:tmp|var|etc)(?:\/|$))/, '');
    if (!this.#windows && path[1] !== ':') return path;
    const drive = /^(?:([a-z]):|\/(?:mnt\/|cygdrive\/)?([a-z])(?=\/|$))/i;
    const slashed = path.replaceAll('\\', '/').replace(/^\/\/\?\//, '');
    return slashed.replace(drive, (_, native, mounted) => `${(native ?? mounted).toUpperCase()}:`);
  }
}
