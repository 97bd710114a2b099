import { posix } from 'node:path';
import { anyOf } from '../../input/any-of.ts';
import { joinPath } from '../../shell/paths.ts';
import type { TestRun } from '../edits/edits.ts';
import { languageOfRunner } from './languages.ts';
import { FROM_THE_GLOB, type Layout, ROOT } from './layout.ts';
import type { Placement } from './placement.ts';

/** The files and folders of the repository that a run says something of. */
export interface Reach {
  code: string[];
  /** Where the tests that it ran are. */
  tests: string[];
}

/** Tests that are run from one of these are of the code beside it. */
const BESIDE_THE_CODE = /(?:^|\/)(?:(?:tests?|__tests__|spec|e2e|build|[^/.]+\.\w*Tests?)(?:\/.*)?|src)$/;
const AFTER_THE_PATH = anyOf([/::.*|:\d+$|\/?\.{3}$/, FROM_THE_GLOB]);

export function reachOf(run: TestRun, { pathOf }: Placement, layout: Layout): Reach {
  const place = (path: string) => pathOf(joinPath(run.directory, path.replace(AFTER_THE_PATH, '') || ROOT));
  const isPath = (word: string, path: string | null): path is string =>
    path !== null && (layout.has(path) || (!layout.isComplete && word.includes('/')));
  const pathsIn = (words: string[]) => words.flatMap((word) => [place(word)].filter((path) => isPath(word, path)));

  const failedIn = pathsIn(run.failedIn ?? []);
  if (failedIn.length === run.failedIn?.length) return everythingIn(failedIn.map((path) => codeOf(path, run, layout)));
  if (run.packages) return everythingIn(run.packages.flatMap((name) => packagesOf(name, place(name), layout)));
  const tests = pathsIn(run.filters);
  if (tests.length > 0) return { code: tests.map((path) => codeOf(path, run, layout)), tests };
  const folder = place(ROOT);
  return folder === null ? everythingIn([]) : { code: [besideTests(folder)], tests: [folder] };
}

const everythingIn = (folders: string[]): Reach => ({ code: folders, tests: folders });

const besideTests = (folder: string): string => folder.replace(BESIDE_THE_CODE, '') || ROOT;

/** The code that the tests at a path are of. In Go each folder is a package. */
function codeOf(tests: string, { runner }: TestRun, layout: Layout): string {
  if (languageOfRunner(runner) !== 'go') return besideTests(layout.packageOf(tests));
  return besideTests(tests.endsWith('.go') ? posix.dirname(tests) : tests);
}

function packagesOf(name: string, asPath: string | null, layout: Layout): string[] {
  if (asPath !== null && layout.isFolder(asPath)) return [asPath];
  return [layout.packageNamed(name.replace(/^\.{3}|\.{3}$|^:/g, '')) ?? []].flat();
}
