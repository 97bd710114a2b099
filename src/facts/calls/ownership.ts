/** `assumed`: made by `mkdir -p`, which is silent about a folder that was already there. */
type Origin = 'made' | 'assumed' | 'found';

const NEVER_OWN = /^(?:[.~/]|\.\.|[A-Z]:|\.git|)$/;
/** Deeper folders are not tracked, which keeps the cost of a path linear. */
const MAX_DEPTH = 32;

/** Which files the session made, and which it found there. Paths are those of `FileRef`. */
export class Ownership {
  readonly #origins = new Map<string, Origin>();
  readonly #folders = new Set<string>();

  isOwn(path: string): boolean {
    const origin = this.#origins.get(path);
    if (origin) return origin !== 'found';
    const parents = parentsOf(path).map((parent) => this.#origins.get(parent));
    return parents.includes('made') || (path.includes('*') && parents.at(-1) === 'assumed');
  }

  /** Whether anything so far shows that the path exists, or once did. */
  isKnown(path: string): boolean {
    return this.#origins.has(path) || this.isFolder(path);
  }

  isFolder(path: string): boolean {
    return this.#folders.has(path) || NEVER_OWN.test(path);
  }

  made(path: string): void {
    if (this.isKnown(path) || path.includes('*')) return;
    this.#origins.set(path, 'made');
    for (const parent of parentsOf(path)) this.#folders.add(parent);
  }

  madeFolder(path: string, certain: boolean): void {
    if (this.isKnown(path)) return;
    const inOwnFolder = this.isOwn(path);
    this.made(path);
    this.#folders.add(path);
    if (!certain && !inOwnFolder) this.#origins.set(path, 'assumed');
  }

  /** The path was there to be read, changed or deleted. */
  found(path: string): void {
    if (this.#origins.has(path) || this.isOwn(path)) return;
    this.#origins.set(path, 'found');
    for (const parent of parentsOf(path)) {
      this.#folders.add(parent);
      if (this.#origins.get(parent) === 'assumed') this.#origins.set(parent, 'found');
    }
  }

  /** A file keeps its origin under a new name. */
  moved(from: string, to: string): void {
    if (this.isOwn(from)) this.made(to);
    else if (!this.isKnown(to)) this.#origins.set(to, 'found');
  }
}

function parentsOf(path: string): string[] {
  const parents: string[] = [];
  for (let at = path.indexOf('/', 1); at > 0 && parents.length < MAX_DEPTH; at = path.indexOf('/', at + 1)) {
    parents.push(path.slice(0, at));
  }
  return parents;
}
