// Shares out one output among the commands of the line that printed it.
import type { Launch } from './commands/launch.ts';
import { type Echoes, echoedLaunches } from './echoes.ts';
import { type Reading, readingOf, readingsOf } from './output/readings.ts';
import type { RunKind } from './run.ts';

/** A launch, with what the output says of it. */
export interface Attempt {
  launch: Launch;
  readings: Reading[];
  /** The commands that a task or hook says that it ran. */
  steps: Launch[];
}

/** Other runners' words that a runner passes on. */
const RELAYS: Record<string, string[]> = {
  gotestsum: ['go'],
  nextest: ['cargo'],
  tox: ['pytest', 'unittest'],
  ruff: ['flake8'],
  pylint: ['flake8'],
  pest: ['phpunit'],
  unittest: ['pytest'],
  bats: ['mix'],
  nest: ['tsc'],
  ng: ['tsc'],
};
/** The summary of the first already counts, after any retries, the tests of the second. */
const SUPERSEDES: Record<string, string> = { gotestsum: 'go', ctest: 'googletest' };
const DIAGNOSTIC = /^(?:(?:vet: )?[^\s:]+\.\w+:\d+:\d+:? (?!warning|note)|Found [1-9]\d* errors?\.$).*/m;

export function attemptsOf(launches: Launch[], text: string, echoes: Echoes): Attempt[] {
  const attempts = launches.map((launch): Attempt => ({ launch, readings: [], steps: [] }));
  if (text === '') return attempts;
  const hosts = attempts.filter(({ launch }) => launch.runner === null);
  if (hosts.length > 0) addSteps(hosts, text, echoes);
  const groups = readingsOf(text, runnersToHear(attempts));
  const superseded = groups.map((group) => SUPERSEDES[group[0]?.runner ?? '']);
  for (const group of groups) if (!superseded.includes(group[0]?.runner)) shareOut(group, attempts);
  addDiagnostic(attempts, text);
  return attempts;
}

/** Null where any runner may speak. */
function runnersToHear(attempts: Attempt[]): string[] | null {
  const runners: string[] = [];
  for (const attempt of attempts) {
    for (const { runner } of speakersOf(attempt)) {
      if (runner === null) return null;
      runners.push(runner, ...(RELAYS[runner] ?? []));
    }
  }
  return runners;
}

/** Once a task has named the runners for all that it was asked, no other runner's words need be looked for. */
function speakersOf({ launch, steps }: Attempt): Launch[] {
  const isNamed = (kind: RunKind) => steps.some(({ kinds }) => kinds.includes(kind));
  return launch.kinds.length > 0 && launch.kinds.every(isNamed) ? steps : [launch];
}

function speaks({ runner }: Launch, format: string): boolean {
  return runner !== null && (runner === format || RELAYS[runner]?.includes(format) === true);
}

function addSteps(hosts: Attempt[], text: string, echoes: Echoes): void {
  const launches = hosts.map(({ launch }) => launch);
  for (const step of echoedLaunches(text, launches, echoes)) {
    const named = hosts.filter(({ launch }) => launch.kinds.some((kind) => step.kinds.includes(kind)));
    const candidates = named.length > 0 ? named : hosts;
    const open = candidates.length === 1 ? candidates : candidates.filter(({ launch }) => launch.kinds.length === 0);
    if (open.length === 1) open[0]?.steps.push(step);
  }
}

function shareOut(group: Reading[], attempts: Attempt[]): void {
  const [first] = group;
  if (!first) return;
  const owners = ownersOf(first, attempts);
  const inTurn = owners.length === group.length && !first.piecewise;
  // The same command twice, once red and once green: nothing tells which came last.
  const repeats = owners.length > 1 && new Set(owners.map(({ launch }) => launch.command.text)).size < owners.length;
  const isUnclear = !inTurn && repeats && group.some(({ says }) => says !== first.says);
  for (const [index, owner] of owners.entries()) {
    const share = inTurn ? group.slice(index, index + 1) : group;
    owner.readings = owner.readings.concat(isUnclear ? [{ ...first, says: 'none' }] : share);
  }
}

function ownersOf({ runner, kind }: Reading, attempts: Attempt[]): Attempt[] {
  if (attempts.length === 1 && attempts[0]?.launch.runner === null) return attempts;
  const hosts = attempts.filter(({ launch }) => launch.runner === null);
  const direct = attempts.filter(({ launch }) => speaks(launch, runner));
  const asked = ({ launch, steps }: Attempt) => [launch, ...steps].some(({ kinds }) => kinds.includes(kind));
  const choices = [
    direct.filter(asked),
    hosts.filter(asked),
    kind === 'build' ? direct : [],
    hosts.filter(({ launch }) => launch.kinds.length === 0).slice(0, 1),
    hosts.slice(0, 1),
  ];
  return choices.find((choice) => choice.length > 0) ?? [];
}

/** `file:line:column: message` is any tool's, so it counts only where one tool alone can have printed it. */
function addDiagnostic(attempts: Attempt[], text: string): void {
  const silent = attempts.filter(({ launch, readings }) => readings.length === 0 && launch.kinds[0] !== 'test');
  const [only] = silent;
  const kind = only?.launch.kinds[0];
  if (!only?.launch.runner || !kind || silent.length > 1) return;
  if (attempts.some(({ readings }) => readings.some(({ says }) => says !== 'green'))) return;
  const line = DIAGNOSTIC.exec(text)?.[0];
  if (line) only.readings = [readingOf(only.launch.runner, kind, 'symptom', line)];
}
