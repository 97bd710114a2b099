import { posix } from 'node:path';
import type { Run } from '../runs/run.ts';

/** A failure that a change may answer. `named` is false where the run's output names no test and no file. */
export interface Failure {
  run: Run;
  named: boolean;
}

const MOST_RUNS = 20;
const PARAMETERS = /\[[^[\]]*\]$|\([^()]*\)$/;
const SEPARATOR = / [>›] |::|[#./\\]/;

/** The latest runs of tests that failed and have not passed since. */
export class FailingTests {
  #runs: Run[] = [];

  get latest(): Run | undefined {
    return this.#runs[0];
  }

  /** The files that the failures name, as seen from the workspace. */
  get files(): Set<string> {
    const filesOf = ({ failures, scope }: Run) =>
      failures.flatMap(({ file }) => (file === null ? [] : posix.join(scope.directory, file)));
    return new Set(this.#runs.flatMap(filesOf));
  }

  note(run: Run): void {
    if (run.result === 'unreadable' || run.empty) return;
    const isSilent = run.result === 'failed' && run.failures.length === 0;
    if (!isSilent) this.#runs = this.#runs.filter((earlier) => !repeats(run, earlier));
    if (run.result === 'failed') this.#runs = [run, ...this.#runs.slice(0, MOST_RUNS - 1)];
  }

  /** The failure of the test or suite of that name, in that file. */
  ofTest(path: string, test: string, isSuite: boolean): Failure | null {
    return this.#find(({ name, file }) => {
      if (file !== null && !isSameFile(path, file)) return false;
      if (name === null) return true;
      return isSuite ? name.startsWith(`${test} `) || name.split(SEPARATOR).includes(test) : isCalled(name, test);
    });
  }

  ofFile(path: string): Failure | null {
    const stem = squashed(posix.parse(path).name);
    return this.#find(({ name, file }) =>
      file === null
        ? (name ?? '').split(SEPARATOR).slice(0, -1).map(squashed).includes(stem) && stem !== 'tests'
        : isSameFile(path, file),
    );
  }

  /** Whether any failure could be in that file, of which some text is known. */
  mayConcern(path: string, text: string): boolean {
    const isThere = (name: string) => name.split(/\W+|_/).some((word) => word.length > 2 && text.includes(word));
    const byName = this.#find(({ name, file }) => file === null && name !== null && isThere(name));
    return (byName ?? this.ofFile(path)) !== null;
  }

  inFolder(path: string): Failure | null {
    const found = this.#find(({ file }) => file !== null && `/${file}`.includes(`/${path}/`));
    return found?.named ? found : null;
  }

  #find(matches: (failure: Run['failures'][number]) => boolean): Failure | null {
    const run = this.#runs.find(({ failures }) => failures.some(matches));
    if (run) return { run, named: true };
    return this.latest?.failures.length === 0 ? { run: this.latest, named: false } : null;
  }
}

/** Whether a run took in all that an earlier one ran. */
function repeats({ scope, runner }: Run, earlier: Run): boolean {
  const isSameSuite =
    runner === null || earlier.runner === null ? scope.task === earlier.scope.task : runner === earlier.runner;
  const isSameTask = scope.task === null || earlier.scope.task === null || scope.task === earlier.scope.task;
  const { filters, directory } = earlier.scope;
  const isAsWide = scope.filters.length === 0 || scope.filters.join() === filters.join();
  return isSameSuite && isSameTask && isAsWide && scope.directory === directory;
}

/** Runners print a path from their own folder, or from the root. */
function isSameFile(path: string, printed: string): boolean {
  const file = printed.replaceAll('\\', '/');
  return path === file || path.endsWith(`/${file}`) || file.endsWith(`/${path}`);
}

/** Runners print a test's suites before its name, and its parameters or subtests after. XCTest brackets it all. */
function isCalled(printed: string, test: string): boolean {
  if (printed.startsWith('-[')) return printed.endsWith(` ${test}]`);
  const name = printed.endsWith(test) ? printed : printed.replace(PARAMETERS, '');
  if (name.endsWith(test)) return !/\w/.test(name[name.length - test.length - 1] ?? '');
  const joined = test.replaceAll(' ', '_');
  return name.startsWith(`${test}/`) || name.endsWith(`/${joined}`) || name.endsWith(`#test_${joined}`);
}

function squashed(name: string): string {
  return name.replaceAll('_', '').toLowerCase();
}
