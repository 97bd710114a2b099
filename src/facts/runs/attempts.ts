// Shares out one output among the commands of the line that printed it.
import type { Launch } from './commands/launch.ts';
import { type Echoes, echoedLaunches } from './echoes.ts';
import { waitsFor } from './exit.ts';
import type { Format } from './output/format.ts';
import { formatsIn, formatsOf } from './output/formats.ts';
import { type Reading, readingOf, readingsOf } from './output/readings.ts';
import type { RunKind } from './run.ts';

/** A launch, with what the output says of it. */
export interface Attempt {
  launch: Launch;
  readings: Reading[];
  /** The commands that a task or hook says that it ran. */
  steps: Launch[];
}

/** All that the output says in one format. */
type Report = [Reading, ...Reading[]];

const PRINT_RECIPES = new Set(['make', 'gmake', 'just']);
/** Other runners' words that a runner passes on. */
const RELAYS = new Map([
  ['gotestsum', ['go']],
  ['nextest', ['cargo']],
  ['ruff', ['flake8']],
  ['pylint', ['flake8']],
  ['pest', ['phpunit']],
  ['unittest', ['pytest']],
  ['bats', ['mix']],
  ['nest', ['tsc']],
  ['ng', ['tsc']],
]);
/** The summary of the second already counts, after any retries, the tests of the first. */
const SUPERSEDED_BY = new Map([
  ['go', 'gotestsum'],
  ['googletest', 'ctest'],
]);
const DIAGNOSTIC = /^(?:(?:vet: )?[^\s:]+\.\w+:\d+:\d+:? (?!warning|note)|Found [1-9]\d* errors?\.$).*/m;

export function attemptsOf(launches: Launch[], text: string, echoes: Echoes): Attempt[] {
  const attempts = launches.map(attemptOf);
  if (text === '') return attempts;
  const hosts = attempts.filter(isHost);
  if (hosts.length > 0) addSteps(hosts, text, echoes);
  const reports: Report[] = [];
  for (const format of formatsToTry(attempts, text)) {
    const readings = readingsOf(format, text);
    if (readings.length > 0) reports.push(readings as Report);
  }
  for (const report of reports)
    if (!isSuperseded(report, reports))
      shareOut(report, buildersOf(report, attempts) ?? ownersOf(report[0], attempts, hosts));
  addDiagnostic(attempts, text);
  return attempts;
}

const attemptOf = (launch: Launch): Attempt => ({ launch, readings: [], steps: [] });

/** A task, hook or script, in whose output any runner may speak. */
const isHost = ({ launch }: Attempt): boolean => launch.runner === null;

const namesNoKind = ({ launch }: Attempt): boolean => launch.kinds.length === 0;

function addSteps(hosts: Attempt[], text: string, echoes: Echoes): void {
  for (const step of echoedLaunches(text, hosts.some(printsRecipes), echoes)) hostOf(step, hosts)?.steps.push(step);
}

const printsRecipes = ({ launch }: Attempt): boolean => PRINT_RECIPES.has(launch.command.program);

function hostOf(step: Launch, hosts: Attempt[]): Attempt | undefined {
  if (hosts.length === 1) return hosts[0];
  const named = hosts.filter(({ launch }) => launch.kinds.some((kind) => step.kinds.includes(kind)));
  const candidates = named.length > 0 ? named : hosts.filter(namesNoKind);
  return candidates.length === 1 ? candidates[0] : undefined;
}

function formatsToTry(attempts: Attempt[], text: string): Format[] {
  const runners: string[] = [];
  for (const attempt of attempts) {
    for (const { runner } of hasNamedRunners(attempt) ? attempt.steps : [attempt.launch]) {
      if (runner === null) return formatsIn(text);
      if (!runners.includes(runner)) runners.push(runner, ...(RELAYS.get(runner) ?? []));
    }
  }
  return formatsOf(runners);
}

/** Once a task has named the runners for all that it was asked, no other runner's words need be looked for. */
function hasNamedRunners({ launch: { kinds }, steps }: Attempt): boolean {
  return steps.length > 0 && kinds.length > 0 && kinds.every((kind) => hasKind(steps, kind));
}

function hasKind(launches: Launch[], kind: RunKind): boolean {
  return launches.some(({ kinds }) => kinds.includes(kind));
}

function isSuperseded(report: Report, reports: Report[]): boolean {
  const by = reports.length > 1 && SUPERSEDED_BY.get(report[0].runner);
  return by ? reports.some((other) => other[0].runner === by) : false;
}

/** In `cargo build && cargo clippy` each command gives one verdict on "the build", up to the first that fails. */
function buildersOf(report: Report, attempts: Attempt[]): Attempt[] | null {
  const { runner, kind } = report[0];
  if (kind !== 'build' || attempts.length === 1) return null;
  const builders = attempts.filter(({ launch }) => launch.runner === runner && launch.implies.length > 0);
  const last = builders[report.length - 1];
  const rest = builders.slice(report.length);
  // One whose tests have reported did not stop the line, so a verdict is missing, as under `--quiet`.
  if (!last || (rest.length > 0 && last.readings.some(({ says }) => says === 'green'))) return null;
  return rest.every(({ launch }) => waitsFor(launch.command, last.launch.command))
    ? builders.slice(0, report.length)
    : null;
}

function ownersOf({ runner, kind }: Reading, attempts: Attempt[], hosts: Attempt[]): Attempt[] {
  if (attempts.length === 1 && hosts.length === 1) return hosts;
  const isAsked = ({ launch, steps }: Attempt) => launch.kinds.includes(kind) || hasKind(steps, kind);
  const direct = attempts.filter(({ launch }) => speaks(launch, runner));
  let asked = direct.filter(isAsked);
  if (asked.length === 0) asked = hosts.filter(isAsked);
  if (asked.length > 0) return asked;
  if (kind !== 'test' && direct.length > 0) return direct;
  const host = hosts.find(namesNoKind) ?? hosts[0];
  return host ? [host] : [];
}

function speaks({ runner }: Launch, format: string): boolean {
  return runner !== null && (runner === format || RELAYS.get(runner)?.includes(format) === true);
}

function shareOut(report: Report, owners: Attempt[]): void {
  const first = report[0];
  const inTurn = owners.length === report.length && !first.piecewise;
  const shared = !inTurn && isUnclear(report, owners) ? [{ ...first, says: 'none' as const }] : report;
  owners.forEach((owner, index) => {
    const share = inTurn ? report.slice(index, index + 1) : shared;
    owner.readings = owner.readings.length > 0 ? owner.readings.concat(share) : share;
  });
}

/** The same command twice, once red and once green: nothing tells which came last. */
function isUnclear(report: Report, owners: Attempt[]): boolean {
  const repeats = owners.length > 1 && new Set(owners.map(({ launch }) => launch.command.text)).size < owners.length;
  return repeats && report.some(({ says }) => says !== report[0].says);
}

/** `file:line:column: message` is any tool's, so it counts only where one tool alone can have printed it. */
function addDiagnostic(attempts: Attempt[], text: string): void {
  const only = attempts.find(isSilentCheck);
  const kind = only?.launch.kinds[0];
  if (!only?.launch.runner || !kind || attempts.findLast(isSilentCheck) !== only) return;
  if (attempts.some(({ readings }) => readings.some(({ says }) => says !== 'green'))) return;
  const line = DIAGNOSTIC.exec(text)?.[0];
  if (line) only.readings = [readingOf(only.launch.runner, kind, 'symptom', line)];
}

const isSilentCheck = ({ launch, readings }: Attempt): boolean => readings.length === 0 && launch.kinds[0] !== 'test';
