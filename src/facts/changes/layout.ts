import { posix } from 'node:path';
import type { Diff } from '../../changes/diff.ts';
import { anyOf } from '../../input/any-of.ts';
import { groupBy } from '../../input/group.ts';
import { MANIFESTS } from '../calls/package-files.ts';

/** Where packages are kept by custom, which tells them even without a checkout. */
export const KNOWN_PACKAGE = /(?:^|\/)(?:packages|crates)\/[^/]+$/;
const CUSTOMARY_PACKAGE = anyOf([KNOWN_PACKAGE, /^(?:apps|libs|services|modules)\/[^/]+$/]);
const PACKAGE_NAME = /^[ \t{]{0,8}"?name"? ?[:=] ?"([^"\n]+)"/m;

/** What follows the last folder that a glob spells out. */
export const FROM_THE_GLOB = /(?:^|\/)[^/*]*\*.*/;
export const ROOT = '.';

/** A path, then each folder that holds it, up to the root. */
export function selfAndFolders(path: string): string[] {
  const all = [path];
  for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) all.push(path.slice(0, end));
  return path === ROOT ? all : [...all, ROOT];
}

/** The files, folders and packages of a repository, as far as a diff and its checkout show them. */
export class Layout {
  /** With no checkout, a path that is not known may still be there. */
  readonly isComplete: boolean;
  readonly files: ReadonlySet<string>;
  readonly #diff: Diff;
  readonly #folders = new Set<string>();
  /** Each package's folder, with its manifest if that is known. */
  readonly #packages = new Map<string, string | null>();
  #byLowerCase: Map<string, string> | undefined;
  #byName: Map<string, string[]> | undefined;
  #packagesByName: Map<string, string> | undefined;

  constructor(diff: Diff) {
    const changed = diff.files.flatMap(({ path, previousPath }) => (previousPath ? [path, previousPath] : path));
    this.#diff = diff;
    this.isComplete = diff.tree !== null;
    this.files = new Set([...changed, ...(diff.tree?.paths ?? [])]);
    for (const path of this.files) {
      for (let folder = posix.dirname(path); !this.#folders.has(folder); folder = posix.dirname(folder)) {
        this.#folders.add(folder);
        if (!this.isComplete && CUSTOMARY_PACKAGE.test(folder)) this.#packages.set(folder, null);
      }
      if (MANIFESTS.includes(posix.basename(path))) this.#packages.set(posix.dirname(path), path);
    }
  }

  isFolder(path: string): boolean {
    return this.#folders.has(path);
  }

  has(path: string): boolean {
    return this.files.has(path) || this.#folders.has(path);
  }

  /** The repository's own spelling of a path from a machine that ignores case. */
  respelled(path: string): string {
    if (this.has(path)) return path;
    this.#byLowerCase ??= new Map([...this.#folders, ...this.files].map((each) => [each.toLowerCase(), each]));
    return this.#byLowerCase.get(path.toLowerCase()) ?? path;
  }

  filesNamed(name: string): string[] {
    this.#byName ??= groupBy([...this.files], (path) => posix.basename(path));
    return this.#byName.get(name) ?? [];
  }

  packageOf(path: string): string {
    const isPackage = (folder: string) =>
      this.#packages.has(folder) || (!this.has(folder) && folder !== path && CUSTOMARY_PACKAGE.test(folder));
    return selfAndFolders(path).find(isPackage) ?? ROOT;
  }

  /** The folder of the package that a command names. In a repository of one package, any name means that one. */
  packageNamed(name: string): string | null {
    this.#packagesByName ??= this.#namePackages();
    const found = this.#packagesByName.get(name) ?? this.#packagesByName.get(posix.basename(name));
    return found ?? (this.#packages.size > Number(this.#packages.has(ROOT)) ? null : ROOT);
  }

  #namePackages(): Map<string, string> {
    const byName = new Map([...this.#packages.keys()].map((folder) => [posix.basename(folder), folder]));
    for (const [folder, manifest] of this.#packages) {
      const name = PACKAGE_NAME.exec((manifest && this.#diff.tree?.read(manifest)) ?? '')?.[1];
      if (name) byName.set(name, folder);
    }
    return byName;
  }
}
