import { LINT_STAGE } from '../output/stages.ts';
import type { RunKind } from '../run.ts';
import { filtersOf } from './filters.ts';
import { directPurpose, type Purpose } from './launch.ts';

const RUNNERS = new Map([
  ['mvn', 'maven'],
  ['mvnw', 'maven'],
  ['gradle', 'gradle'],
  ['gradlew', 'gradle'],
  ['xcodebuild', 'swift'],
  ['sbt', 'sbt'],
  ['bazel', 'bazel'],
]);

const GOALS: [RunKind, RegExp][] = [
  ['build', /^(?:build|package|install|assemble\w*|(?:test-)?compile\w*|classes|jar|bootJar)$/],
  [
    'test',
    new RegExp(
      String.raw`^(?:test(?:Only|Quick)?|verify|check|integration-test|(?!compile|${LINT_STAGE})[a-z]\w*Tests?)$`,
    ),
  ],
  ['lint', new RegExp(String.raw`^${LINT_STAGE}(?!\w*(?:Apply|Format))(?:\w*|:check)$`)],
];
const INCLUDES_TESTS = /^(?:package|install|build)$/;
const SKIPS_TESTS = /(?:^| )(?:-DskipTests|-Dmaven\.test\.skip)(?!=false)|(?:^| )(?:-x|--exclude-task) test\b/;

/** Programs that take a list of goals. */
export function buildToolPurpose(program: string, args: string[]): Purpose | null {
  const runner = RUNNERS.get(program);
  if (!runner) return null;
  const words = args.filter((arg) => !arg.startsWith('-'));
  const goals = runner === 'gradle' ? words.map((word) => word.slice(word.lastIndexOf(':') + 1)) : words;
  const kinds = new Set(GOALS.filter(([, pattern]) => goals.some((goal) => pattern.test(goal))).map(([kind]) => kind));
  const testsOnTheWay = runner === 'maven' || runner === 'gradle';
  if (testsOnTheWay && goals.some((goal) => INCLUDES_TESTS.test(goal))) kinds.add('test');
  if (SKIPS_TESTS.test(args.join(' ')) && kinds.delete('test')) kinds.add('build');
  if (kinds.size === 0) return null;
  const isChoice = (filter: string) =>
    !goals.includes(filter) || args[args.indexOf(filter) - 1]?.match(/^-(?:-tests|pl)$/);
  const implies: RunKind[] = kinds.has('build') || kinds.has('test') ? ['build', 'types'] : [];
  const quiet = testsOnTheWay && (args.includes('-q') || args.includes('--quiet'));
  return directPurpose(runner, [...kinds], implies, quiet, filtersOf(args).filter(isChoice));
}
