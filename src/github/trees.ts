import { posix } from 'node:path';
import { Minimatch } from 'minimatch';
import { GLOB_SIGN } from '../input/files.ts';
import type { GitHub } from './client.ts';
import { ApiError, attempt } from './failure.ts';

/** Not every server gives more than the path. */
export interface FoundFile {
  path: string;
  mode?: string;
  sha?: string;
}

/** A file, link or folder of a commit. */
interface TreeEntry {
  path: string;
  type: string;
  mode: string;
  sha: string;
}

interface Listing {
  tree: TreeEntry[];
  truncated: boolean;
}

/** Each costs a request, of the 1,000 an hour that a repository's jobs share. */
const MAX_SUBFOLDERS = 50;

/** Finds files in commits. A folder is listed once, however many of the commits have it unchanged. */
export class Trees {
  readonly #github: GitHub;
  readonly #listings = new Map<string, Promise<Listing>>();

  constructor(github: GitHub) {
    this.#github = github;
  }

  /** The files that a path, folder or glob names. A folder that the glob matches stands for all that is in it. */
  async find(commit: string, glob: string): Promise<FoundFile[]> {
    const rest = glob === '.' ? [] : glob.split('/');
    let start: TreeEntry = { path: '', type: 'tree', mode: '040000', sha: commit };
    const top = await this.#children(start);
    // Some servers list every file whatever is asked, and no folder.
    if (top.some(({ path }) => path.includes('/'))) return findAmong(top, rest);
    while (rest.length > 0 && start.type === 'tree') {
      const name = rest[0];
      const child = (await this.#children(start)).find(({ path }) => posix.basename(path) === name);
      if (!child) break;
      start = child;
      rest.shift();
    }
    if (start.type !== 'tree') return start.type === 'blob' && rest.length === 0 ? [start] : [];
    if (rest[0] !== undefined && !GLOB_SIGN.test(rest[0])) return [];
    const { takes, mayHold } = globBelow(start.path, rest);
    return (await this.#below(start, mayHold)).filter(takes);
  }

  /** GitHub cuts a listing off at 100,000 entries, and then the subfolders that matter are listed one by one. */
  async #below(folder: TreeEntry, mayHold: (folder: string) => boolean): Promise<TreeEntry[]> {
    const { tree, truncated } = await this.#list(folder, true);
    if (!truncated) return tree;
    const children = await this.#children(folder);
    const subfolders = children.filter(({ type, path }) => type === 'tree' && mayHold(path));
    if (subfolders.length > MAX_SUBFOLDERS) throw tooLarge(folder);
    const found = [children];
    for (const subfolder of subfolders) found.push(await this.#below(subfolder, mayHold));
    return found.flat();
  }

  async #children(folder: TreeEntry): Promise<TreeEntry[]> {
    const { tree, truncated } = await this.#list(folder, false);
    if (truncated) throw tooLarge(folder);
    return tree;
  }

  async #list({ path, sha }: TreeEntry, deep: boolean): Promise<Listing> {
    const { api, repo } = this.#github;
    const key = `${path} ${sha} ${deep}`;
    const listing =
      this.#listings.get(key) ??
      attempt(`list the files in \`${path || '.'}\``, 'contents: read', async () => {
        const { data } = await api.git.getTree({ ...repo, tree_sha: sha, ...(deep && { recursive: 'true' }) });
        const tree = data.tree.map((entry) => ({ ...entry, path: posix.join(path, entry.path) }));
        return { tree, truncated: data.truncated };
      });
    this.#listings.set(key, listing);
    return listing;
  }
}

/** As `Trees.find`, in a list of all of a commit's files. */
function findAmong(entries: TreeEntry[], parts: string[], folder = ''): TreeEntry[] {
  const [name, ...rest] = parts;
  if (name !== undefined) {
    const next = posix.join(folder, name);
    const inside = entries.filter(({ path }) => path.startsWith(`${next}/`));
    if (inside.length > 0) return findAmong(inside, rest, next);
    const file = entries.find(({ path, type }) => path === next && type === 'blob');
    if (file) return rest.length === 0 ? [file] : [];
  }
  return entries.filter(globBelow(folder, parts).takes);
}

/** The part of a glob that is left once the folders that it names outright have been entered. */
function globBelow(start: string, parts: string[]) {
  const pattern = new Minimatch(parts.join('/') || '**', { dot: true, nonegate: true, nocomment: true });
  const inner = (path: string) => posix.relative(`/${start}`, `/${path}`);
  const isWanted = (path: string): boolean => path !== '.' && (pattern.match(path) || isWanted(posix.dirname(path)));
  return {
    takes: ({ type, path }: TreeEntry) => type === 'blob' && isWanted(inner(path)),
    mayHold: (folder: string) => isWanted(inner(folder)) || pattern.match(inner(folder), true),
  };
}

/** An `ApiError`, because a config that cannot be checked must not be taken for a broken one. */
function tooLarge({ path }: TreeEntry): ApiError {
  return new ApiError(`GitHub cannot list all the files in \`${path || '.'}\`. Start the glob in a smaller folder.`);
}
