import { posix } from 'node:path';
import type { ChangedFile, Diff, DiffLine } from '../../changes/diff.ts';
import { selfAndFolders } from '../../facts/changes/layout.ts';
import type { Finding, Trace } from '../../rules/rule.ts';
import type { Location } from '../report.ts';
import { endingsOf } from './path-endings.ts';

/** What the change under review shows of a finding. */
export interface Sighting {
  location: Location | null;
  /** A sentence to add to the finding's message. */
  remark?: string;
  /** All that it is about is shown to be gone from the head. */
  undone: boolean;
}

export type Locate = (finding: Finding) => Sighting;

/** Null for a path that is not in the repository. */
type ToRepository = (path: string) => string | null;

/**
 * Indexes a diff once. The result gives a `Locate` for the paths of one session, which wrote the files `written`, or by
 * default for the repository's own.
 */
export function locatorOf(diff: Diff): (toRepository?: ToRepository, written?: string[]) => Locate {
  const name = diff.isPullRequest ? 'pull request' : 'change';
  const changed = new Map<string, ChangedFile>();
  for (const file of diff.files) if (file.previousPath) changed.set(file.previousPath, file);
  for (const file of diff.files) changed.set(file.path, file);
  const changedNames = new Set([...changed.keys()].map(fileNameOf));

  function sight(trace: Trace, path: string | null, isMapped: boolean): Sighting {
    const file = path === null ? undefined : changed.get(path);
    if (file) return sightInChange(trace, file, file.path !== path, name);
    if (path !== null && isMapped && !diff.tree)
      return { location: null, undone: isLeftAlone(path) && trace.isUndone?.([], null) === true };
    if (path === null || !diff.tree?.paths.has(path)) return { location: null, undone: false };
    // A file that the list leaves out may have changed.
    const text = trace.isUndone && diff.unlisted === 0 ? diff.tree.read(path) : null;
    return { location: headLocation(path, trace.line), undone: text !== null && trace.isUndone?.([], text) === true };
  }

  /** By the list alone. A namesake may be the file itself, wrongly placed, and a listed folder is a submodule. */
  function isLeftAlone(path: string): boolean {
    const mayBeListed = changedNames.has(fileNameOf(path)) || selfAndFolders(path).some((each) => changed.has(each));
    return diff.unlisted === 0 && !mayBeListed;
  }

  /** A tool's report may name a file from the root of the machine that it ran on. */
  function ownPath(path: string): string | null {
    if (!/^(?:file:|\/)/.test(path)) return path.replace(/^\.\//, '');
    return endingsOf(path).find((ending) => changed.has(ending) || diff.tree?.paths.has(ending)) ?? null;
  }

  return (toRepository = ownPath, written = []) => {
    const isMapped = written.some((path) => changed.has(toRepository(path) ?? ''));
    return ({ file, traces }) => {
      const all = traces?.() ?? (file ? [file] : []);
      const sightings = all.map((trace) => sight(trace, toRepository(trace.path), isMapped));
      const standing = sightings.filter(({ undone }) => !undone);
      const best = standing.find(({ location }) => location?.inDiff) ?? standing.find(({ location }) => location);
      return best ?? { location: null, undone: sightings.length > 0 && standing.length === 0 };
    };
  };
}

const fileNameOf = (path: string): string => posix.basename(path).toLowerCase();

/** Of a file that has moved nothing is proven: the move may be what keeps its tests from running. */
function sightInChange(trace: Trace, file: ChangedFile, hasMoved: boolean, name: string): Sighting {
  const { path, lines, change } = file;
  const found = lines ? lineOf(trace, lines) : undefined;
  if (found) {
    const side = found.kind === 'removed' ? 'base' : 'head';
    return {
      location: { path, line: found.line, side, inDiff: true },
      remark: trace.remark?.(found, name),
      undone: false,
    };
  }
  if (change === 'removed') return { location: { path, line: null, side: 'base', inDiff: false }, undone: false };
  const undone = !hasMoved && lines !== null && trace.isUndone?.(lines, file.text()) === true;
  return { location: headLocation(path, trace.line), undone };
}

/** For a test case, which is about what the agent did, whatever became of it. */
export function keeping(locate: Locate | undefined): Locate | undefined {
  return locate && ((finding) => ({ ...locate(finding), undone: false }));
}

function lineOf({ line, find }: Trace, lines: DiffLine[]): DiffLine | undefined {
  return line ? lines.find((each) => each.kind !== 'removed' && each.line === line) : find?.(lines);
}

function headLocation(path: string, line: number | null = null): Location {
  return { path, line, side: 'head', inDiff: false };
}
