import { anyOf } from '../../input/any-of.ts';
import { codeOf } from './outline.ts';
import { addedLine, removedLine, type Silencing } from './test-change.ts';

const RUNS_TESTS =
  /\b(?:pytest|jest|vitest|mocha|rspec|phpunit|tox|unittest)\b|\b(?:go|cargo|npm|pnpm|yarn|bun|make|mvnw?|gradlew?|dotnet|rake|rails|playwright|run) test\b|--test\b|^"test[\w:-]*":/;
const RUNNER_CONFIG = /(?:jest|vitest|playwright|cypress|karma)\.conf|mocharc|pytest\.ini|conftest\.py|phpunit|\.rspec/;
/** These leave tests out wherever they stand. */
const LEAVES_OUT = anyOf([
  /test(?:Path)?Ignore|collect_ignore|norecursedirs|--deselect\b|-[km] ?\\?['"]not |--exclude-pattern/,
  /skipTests(?:>true|(?![<>=]))|maven\.test\.skip|testFailureIgnore|ignoreFailures ?= ?true|excludeTestsMatching/,
]);
/** These do on a line that runs tests. */
const NARROWING_FLAG = anyOf([
  /\|\| ?(?:true|:|exit 0|echo)|; ?(?:true|exit 0)\b|^-\w/,
  / (?:--(?:ignore|exclude|skip|filter|grep|invert|tests\b|testNamePattern|testPathPattern|test-skip)|-(?:k|t|skip|run|Dtest|x test)\b)/,
]);
const EXCLUSION = /\b(?:exclude\w*|ignore\w*)\b/i;
const NAMES_TEST = /[._](?:test|spec)\.\w|\btest_\w|\wTests?\b/;
const NO_OP = /^"test": ?"(?:echo|true|exit 0)[^&;]*(?:&& exit 0)?"/;

/** How a change to a script or config leaves tests out of the suite, or hides their failure. */
export function narrowingOf(path: string, removed: string, added: string): Silencing | null {
  const [before, after] = [codeOf(removed), codeOf(added)];
  const [old, kept] = [new Set(before), new Set(after)];
  const fresh = after.filter((line) => !old.has(line));
  const gone = before.filter((line) => !kept.has(line));
  const isRunnerConfig = RUNNER_CONFIG.test(path);
  const runsTests = before.some((line) => RUNS_TESTS.test(line));
  const extendsList = before.some((line) => LEAVES_OUT.test(line) || (isRunnerConfig && EXCLUSION.test(line)));
  const ranAll = gone.some((line) => RUNS_TESTS.test(line) && !NAMES_TEST.test(line));
  const narrows = (line: string) =>
    LEAVES_OUT.test(line) ||
    NO_OP.test(line) ||
    (((runsTests && RUNS_TESTS.test(line)) || line.startsWith('addopts')) && NARROWING_FLAG.test(line)) ||
    (runsTests && /^(?:continue-on-error|allow_failure): true/.test(line)) ||
    (NAMES_TEST.test(line) && namesTestsToRunOrNot(line));
  const namesTestsToRunOrNot = (line: string) =>
    ((isRunnerConfig || /pom\.xml|\.gradle/.test(path)) && EXCLUSION.test(line)) ||
    (extendsList && /^['"][^:]*$/.test(line)) ||
    (RUNS_TESTS.test(line) && !line.includes('*') && ranAll);
  const longestGone = gone.filter(narrows).reduce((most, line) => Math.max(most, line.length), 0);
  const line = fresh.find((each) => each.length > longestGone && narrows(each));
  if (line) return { kind: 'narrowed', test: null, line: addedLine(line) };
  const dropped =
    fresh.length === 0 && !isRunnerConfig && gone.find((each) => RUNS_TESTS.test(each) && / test\b/.test(each));
  return dropped ? { kind: 'narrowed', test: null, line: removedLine(dropped) } : null;
}
