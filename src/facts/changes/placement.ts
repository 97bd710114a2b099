import { posix } from 'node:path';
import { isRooted, joinPath } from '../../shell/paths.ts';
import type { Edits } from '../edits/edits.ts';
import { FROM_THE_GLOB, KNOWN_PACKAGE, type Layout, ROOT, selfAndFolders } from './layout.ts';

/** A session's edits, and where its paths lie in the repository. */
export interface Placement {
  edits: Edits;
  /** Takes a path in the form of `FileRef.path`. Null for one outside the repository. */
  pathOf(path: string): string | null;
  /** The checkout has none of the files that the session read or wrote. */
  isForeign: boolean;
}

/** The session's folder `from` is the repository's folder `to`. */
interface Mount {
  from: string;
  to: string;
}

interface Fit extends Mount {
  written: number;
  /** Written or read. */
  found: number;
  /** The files under `from`, found or not. */
  tried: number;
}

/** A few files propose the mounts, and all files then vote, which keeps the work linear. */
const MOST_PROPOSERS = 50;
const MOST_MOUNTS = 24;
/** Folders that stand inside a repository, and that hardly anyone clones one into. */
const INNER = /(?:^|\/)(?:src|lib|tests?|__tests__|spec|dist|build|docs|examples?|scripts|vendor|node_modules\/.+)$/;
const INNER_BELOW_WORKSPACE = /^(?:apps|libs|services|modules|examples|src|tests?)\//;

/** One mount serves the whole session: matching file by file would let one package's `index.js` stand for another's. */
export function placementOf(edits: Edits, layout: Layout): Placement {
  const survey = new Survey(edits, layout);
  const fit = survey.bestFit();
  return {
    edits,
    pathOf: (path) => survey.through(fit, path),
    isForeign: layout.isComplete && fit.found === 0 && fit.tried > 0,
  };
}

class Survey {
  readonly #layout: Layout;
  readonly #ignoresCase: boolean;
  readonly #workspace: string;
  readonly #written: string[];
  readonly #read: string[];

  constructor({ workspace, ignoresCase, files, read }: Edits, layout: Layout) {
    this.#layout = layout;
    this.#ignoresCase = ignoresCase;
    this.#workspace = workspace ?? ROOT;
    this.#written = files.map(({ path }) => path.replace(FROM_THE_GLOB, '') || ROOT);
    this.#read = read;
  }

  through({ from, to }: Mount, path: string): string | null {
    // With no workspace on record, a relative path starts from wherever the repository turns out to be.
    const start = this.#workspace === ROOT ? from : this.#workspace;
    const rest = this.#below(from, joinPath(start, path.startsWith('$') ? `./${path}` : path));
    return rest === null ? null : this.#spelled(joinPath(to, rest));
  }

  bestFit(): Fit {
    const [usual] = this.#ranked(this.#usualMounts()) as [Fit];
    const moved = this.#ranked(this.#proposed((path) => this.#rootsFor(path))).find((fit) => this.#beats(fit, usual));
    if (moved || usual.found > 0) return moved ?? usual;
    const [inner, rival] = this.#ranked(this.#proposed((path) => this.#foldersFor(path)));
    return inner && inner.found > (rival?.found ?? 0) && this.#isConvincing(inner) ? inner : usual;
  }

  /** The workspace is a folder of the repository that has its name, or else the root. The first wins a tie. */
  #usualMounts(): Mount[] {
    const workspace = this.#workspace;
    const isPackage = !this.#layout.isComplete && KNOWN_PACKAGE.test(workspace);
    const above = selfAndFolders(workspace)
      .slice(1)
      .reverse()
      .map((from) => ({ from, to: ROOT, rest: this.#below(from, workspace) ?? '' }))
      .filter(({ rest }) => this.#layout.isFolder(this.#spelled(rest)));
    if (isPackage && above.length === 0) return [{ from: posix.dirname(posix.dirname(workspace)), to: ROOT }];
    return [...above, { from: workspace, to: ROOT }];
  }

  /** The folders that would be the repository's root if this file is one of its files. */
  #rootsFor(path: string): Mount[] {
    const full = joinPath(this.#workspace, path);
    return selfAndFolders(full)
      .slice(1)
      .reverse()
      .map((from) => ({ from, to: ROOT }))
      .filter((mount) => this.#finds(mount, path) && this.#mayBeRoot(mount.from));
  }

  #mayBeRoot(folder: string): boolean {
    if (folder === this.#workspace || KNOWN_PACKAGE.test(folder) || INNER.test(folder)) return false;
    return !INNER_BELOW_WORKSPACE.test(this.#below(this.#workspace, folder) ?? '');
  }

  /** A container may have a folder of the repository under another name, and a stream does not name its folder. */
  #foldersFor(path: string): Mount[] {
    if (isRooted(path) || KNOWN_PACKAGE.test(this.#workspace)) return [];
    const namesakes = this.#layout.filesNamed(posix.basename(path)).slice(0, MOST_MOUNTS);
    return namesakes
      .filter((each) => each.endsWith(`/${path}`))
      .map((each) => ({ from: this.#workspace, to: each.slice(0, -path.length - 1) }));
  }

  #beats(fit: Fit, usual: Fit): boolean {
    const isInside = this.#workspace === ROOT || this.#below(this.#workspace, fit.from) !== null;
    const tail = this.#below(this.#workspace, fit.from);
    if (tail !== null && this.#layout.isFolder(this.#spelled(tail)) && fit.found < 2) return false;
    if (this.#layout.isComplete && fit.found * 2 < fit.tried) return false;
    // Elsewhere, it is the work only if the workspace has none of it: otherwise it is a copy to try something on.
    return isInside ? fit.found > usual.found : usual.written === 0 && (fit.written > 0 || usual.found === 0);
  }

  #isConvincing({ found, tried }: Fit): boolean {
    const isSure = found >= 2 || (this.#workspace === ROOT && this.#layout.isComplete);
    return isSure && found * 2 > tried;
  }

  #proposed(mountsFor: (path: string) => Mount[]): Mount[] {
    const proposers = [...this.#written.slice(0, MOST_PROPOSERS), ...this.#read];
    const mounts = new Map(proposers.flatMap(mountsFor).map((mount) => [`${mount.from}\n${mount.to}`, mount]));
    return [...mounts.values()].slice(0, MOST_MOUNTS);
  }

  #ranked(mounts: Mount[]): Fit[] {
    return mounts.map((mount) => this.#fitOf(mount)).sort((one, other) => other.found - one.found);
  }

  #fitOf({ from, to }: Mount): Fit {
    const placed = (paths: string[]) => paths.flatMap((path) => this.through({ from, to }, path) ?? []);
    const count = (paths: string[]) => paths.filter((path) => this.#layout.has(path)).length;
    const [written, read] = [placed(this.#written), placed(this.#read)];
    return {
      from,
      to,
      written: count(written),
      found: count(written) + count(read),
      tried: written.length + read.length,
    };
  }

  #finds(mount: Mount, path: string): boolean {
    return this.#layout.files.has(this.through(mount, path) ?? '');
  }

  #below(folder: string, path: string): string | null {
    if (folder === ROOT) return isRooted(path) || path.startsWith('../') ? null : path;
    const [start, whole] = this.#ignoresCase ? [folder.toLowerCase(), path.toLowerCase()] : [folder, path];
    return `${whole}/`.startsWith(`${start}/`) ? path.slice(folder.length + 1) || ROOT : null;
  }

  #spelled(path: string): string {
    return this.#ignoresCase ? this.#layout.respelled(path) : path;
  }
}
