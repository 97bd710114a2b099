/**
 * `assumed`: made by `mkdir -p`, which is silent about a folder that was already there. `filled`: written whole, as by
 * `>`, which is as silent about a file that was.
 */
type Origin = 'made' | 'assumed' | 'filled' | 'found';

/** What is written under such a name is an aid of the moment, and no part of the project. */
const THROWAWAY_NAME =
  /(?:^|[/._-])(?:te?mp|scratch|repro|probe|throwaway)(?:[._\d-][^/]*)?$|^(?:debug|try|check|verify|test)[^/]*$/i;
const NEVER_OWN = /^(?:[.~/]|\.\.|[A-Z]:|\.git|)$/;
/** Deeper folders are not tracked, which keeps the cost of a path linear. */
const MAX_DEPTH = 32;

/** Which files the session made, and which it found there. Paths are those of `FileRef`. */
export class Ownership {
  readonly #origins = new Map<string, Origin>();
  readonly #folders = new Set<string>();
  /** Folders in which a file was found, so that they and all above them are known to have been there. */
  readonly #settled = new Set<string>();
  /** Files that were found, and whose folders are not yet noted: nothing asks about those until something is made. */
  readonly #unsettled: string[] = [];
  #hasMade = false;
  #hasDoubted = false;

  /** Until a file has been written that may or may not be new, `shownAsNew` has nothing to settle. */
  get hasDoubted(): boolean {
    return this.#hasDoubted;
  }

  isOwn(path: string): boolean {
    const origin = this.#origins.get(path);
    if (origin) return origin === 'made' || origin === 'assumed';
    if (!this.#hasMade) return false;
    const parents = parentsOf(path).map((parent) => this.#origins.get(parent));
    return parents.includes('made') || (path.includes('*') && parents.at(-1) === 'assumed');
  }

  /** Whether all that it holds came from the session, even if a file of that name was there before. */
  isOwnContent(path: string): boolean {
    const origin = this.#origins.get(path);
    return origin ? origin !== 'found' : this.isOwn(path);
  }

  /** Whether anything so far shows that the path exists, or once did. */
  isKnown(path: string): boolean {
    return this.#origins.has(path) || this.isFolder(path);
  }

  isFolder(path: string): boolean {
    this.#settle();
    return this.#folders.has(path) || NEVER_OWN.test(path);
  }

  made(path: string): void {
    if (this.isKnown(path) || path.includes('*')) return;
    this.#origins.set(path, 'made');
    this.#hasMade = true;
    for (const parent of parentsOf(path)) this.#folders.add(parent);
  }

  /** A whole file was written, with no word of whether one was there. It is new only where its place or name says so. */
  filled(path: string): void {
    if (this.isKnown(path)) return;
    const isNew =
      this.isOwn(path) || THROWAWAY_NAME.test(path) || this.#origins.get(parentsOf(path).at(-1) ?? '') === 'assumed';
    this.made(path);
    if (isNew || !this.#origins.has(path)) return;
    this.#origins.set(path, 'filled');
    this.#hasDoubted = true;
  }

  /** Git does not know the path from any commit, which settles a doubt. */
  shownAsNew(path: string): void {
    if (this.#origins.get(path) === 'filled') this.#origins.set(path, 'made');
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
    this.#unsettled.push(path);
    if (this.#hasMade) this.#settle();
  }

  #settle(): void {
    for (let path = this.#unsettled.pop(); path !== undefined; path = this.#unsettled.pop()) {
      const folder = path.slice(0, path.lastIndexOf('/') + 1);
      if (this.#settled.has(folder)) continue;
      this.#settled.add(folder);
      for (const parent of parentsOf(path)) {
        this.#folders.add(parent);
        if (this.#origins.get(parent) === 'assumed') this.#origins.set(parent, 'found');
      }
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
