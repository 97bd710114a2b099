import { posix } from 'node:path';
import { roleOf } from '../../session/roles.ts';
import { fitsGlob } from '../approvals/names.ts';
import type { Run } from '../runs/run.ts';
import { DISPLAY_NAME } from './idioms.ts';
import type { Declaration } from './outline.ts';

/** A failure that a change may answer. `named` is false where the run's output names no test and no file. */
export interface Failure {
  run: Run;
  named: boolean;
}

const MOST_RUNS = 20;
const PARAMETERS = /\[[^[\]]*\]$|\([^()]*\)$/;
const BLANK = /%[sdifjop#]|[$#]\{[^{}]*\}|\$[a-z][\w.]*/g;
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

  /** A failure of the whole file is that of its tests, and not of its helpers. */
  ofTest(path: string, { name: test, isSuite, isTest, annotations }: Declaration): Failure | null {
    if (test === null) return this.ofFile(path);
    if (isSuite) return this.ofSuite(path, test);
    const title = DISPLAY_NAME.exec(annotations.join(' '))?.[1] ?? test;
    return this.#findIn(path, (name) => (name === null ? isTest : isCalled(name, test) || fitsTitle(name, title)));
  }

  /** Some runners join the names of suites with a mere space, and RSpec puts nothing before that of a method. */
  ofSuite(path: string, suite: string): Failure | null {
    const words = `${/^\w/.test(suite) ? ' ' : ''}${suite} `;
    const isWithin = (name: string) => ` ${name}`.includes(words) || name.split(SEPARATOR).includes(suite);
    return this.#findIn(path, (name) => name === null || isWithin(name));
  }

  /** pytest names a row by its id or its values, as in `test_rate[DE-19]`, and numbers those that it cannot print. */
  ofRow(path: string, row: string): Failure | null {
    const words = new Set(row.match(/\w+/g));
    return this.#findIn(path, (name) => {
      const values = PARAMETERS.exec(name ?? '')?.[0].match(/\w+/g) ?? [];
      return values.some((it) => words.has(it)) && values.every((it) => words.has(it) || /^[a-z_]+\d+$/.test(it));
    });
  }

  /** Where a run gives no path, a class or module stands for the file of code, or the folder, that has its name. */
  ofFile(path: string): Failure | null {
    const { name: bare, base, ext } = posix.parse(path);
    const stem = squashed(bare);
    const isModule = stem !== 'tests' && (ext === '' || ['source', 'test'].includes(roleOf(base)));
    return this.#find(({ name, file }) =>
      file === null
        ? isModule && (name ?? '').split(SEPARATOR).slice(0, -1).map(squashed).includes(stem)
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

  #findIn(path: string, matches: (name: string | null) => boolean): Failure | null {
    return this.#find(({ name, file }) => (file === null || isSameFile(path, file)) && matches(name));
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

/** A title in the source may have escapes, and blanks that the runner fills in. */
function fitsTitle(printed: string, title: string): boolean {
  const glob = title.replace(BLANK, '*').replaceAll('\\', '');
  return /[a-z]/i.test(glob) && fitsGlob(`* ${glob}`, ` ${printed}`);
}

function squashed(name: string): string {
  return name.replaceAll('_', '').toLowerCase();
}
