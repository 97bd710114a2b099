import type { Call } from '../../session/event.ts';
import type { CallFact } from '../calls/call.ts';
import type { Moment } from '../moment.ts';
import type { Launch } from './commands/launch.ts';
import type { Started } from './line-runs.ts';
import type { Run, RunScope } from './run.ts';
import { onStashedCode, scopeOf } from './scope.ts';
import type { Verdict } from './verdict.ts';

/** A call that launched something, kept because a poll or a log may yet show how it ended. */
export interface Origin {
  call: Call;
  fact: CallFact;
  workspace: string | null;
  launches: Launch[];
  /** Those of its launches whose results say nothing of the agent's work. */
  stashed: Launch[];
  /** While it is unfinished: the end of what it has printed so far. */
  output: string;
  /** The results on record, so that a second look at the same run adds nothing. */
  known: Map<Launch, Verdict[]>;
}

export function originOf(call: Call, fact: CallFact, launches: Launch[], workspace: string | null): Origin {
  const stashed = onStashedCode(launches, fact.commands);
  return { call, fact, workspace, launches, stashed, output: '', known: new Map() };
}

export function lacksResult({ known }: Origin, launch: Launch): boolean {
  return known.get(launch)?.every(isUnreadable) ?? true;
}

/** Adds what a look at a call's output, at some moment, shows that was not yet known. */
export function addRuns(runs: Run[], started: Started[], origin: Origin, seenAt: Moment, via?: 'log'): void {
  const { call, fact, known } = origin;
  const at = seenAt === fact.at ? seenAt : { ...seenAt, text: fact.at.text };
  for (const { launch, verdicts } of started) {
    if (!isNews(verdicts, known.get(launch)) || origin.stashed.includes(launch)) continue;
    known.set(launch, verdicts);
    const scope = scopeOf(launch, call.cwd, origin.workspace);
    for (const verdict of verdicts) runs.push(runOf(verdict, at, fact.at.index, via ?? launch.via, scope));
  }
}

function runOf(verdict: Verdict, at: Moment, startIndex: number, via: Run['via'], scope: RunScope): Run {
  const { kind, result, runner, summary, counts, empty, failures, implied } = verdict;
  const run: Run = { at, startIndex, kind, result, runner, via, summary, counts, empty, scope, failures };
  if (implied) run.implied = true;
  return run;
}

const isUnreadable = ({ result }: Verdict): boolean => result === 'unreadable';

const resultsOf = (verdicts: Verdict[]): string => verdicts.map(({ kind, result }) => `${kind} ${result}`).join();

function isNews(verdicts: Verdict[], known: Verdict[] | undefined): boolean {
  if (!known) return verdicts.length > 0;
  return !verdicts.every(isUnreadable) && resultsOf(verdicts) !== resultsOf(known);
}
