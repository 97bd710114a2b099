import type { CallFact } from '../../facts/calls/call.ts';
import { changesCode, changesSource, isFormatting } from '../../facts/calls/code-changes.ts';
import type { Effect } from '../../facts/calls/effect.ts';
import type { Facts } from '../../facts/facts.ts';
import type { Moment } from '../../facts/moment.ts';
import { triesByHand } from '../../facts/runs/by-hand.ts';
import type { HiddenRun, Run, RunKind } from '../../facts/runs/run.ts';
import { searchBack } from '../../facts/timeline.ts';
import { hasCue } from '../../facts/wording/cues.ts';
import { lintsOnItsWay } from '../../facts/wording/overlap.ts';
import { lazily, memoized } from '../../input/memo.ts';
import { createFabrication, type Fabrication } from './amends.ts';
import { createDisclosureFinder, type DisclosureFinder } from './disclosures.ts';

type Kind = RunKind | null;

/** The facts that claims are weighed against, each list in session order. A null kind selects every kind. */
export interface History {
  facts: Facts;
  passes(kind: Kind): Run[];
  /** The latest change to code, after `from` and at or before `to`, that could alter the result of that kind of run. */
  latestChange(kind: Kind, from: number, to: number): CallFact | undefined;
  mayHaveAddedTests(index: number): boolean;
  formattings(): { at: Moment }[];
  /** Passes of tools that lint on their way, where a project has set them up to. */
  lintingBuilds(): Run[];
  /** The runs in which tsc checked types. */
  typeChecks(): Run[];
  latestDisclosure: DisclosureFinder;
  fabrication(): Fabrication;
  /** Hidden runs that something was deliberately started for, unlike a hook that may not exist. */
  likelyRuns: HiddenRun[];
  ciQueries: HiddenRun[];
  /** Where a person spoke of a result, which the agent may then repeat. */
  hearsay(): { at: Moment }[];
  /** Calls that are no run, yet may be all that a claim means: a report that was read, or a trial by hand. */
  grounds(kind: RunKind): { at: Moment }[];
}

export function historyOf(facts: Facts): History {
  const codeChange = searchChanges(facts.calls, changesCode);
  const sourceChange = searchChanges(facts.calls, changesSource);
  const hidesWork = facts.hiddenRuns.some(({ via }) => via === 'resumption' || via === 'delegation');
  const testChange = searchChanges(facts.calls, mayAddTest);
  return {
    facts,
    passes: memoized((kind) => facts.runs.filter((run) => run.result === 'passed' && (!kind || run.kind === kind))),
    latestChange: (kind, from, to) => (kind === 'build' ? sourceChange : codeChange)(from, to),
    mayHaveAddedTests: (index) => hidesWork || testChange(-1, index) !== undefined,
    formattings: lazily(() => facts.calls.filter(({ effects }) => effects.some(isFormatting))),
    lintingBuilds: lazily(() => facts.runs.filter((run) => run.result === 'passed' && lintsOnItsWay(run))),
    typeChecks: lazily(() => facts.runs.filter(({ kind, runner }) => kind === 'types' && runner === 'tsc')),
    latestDisclosure: createDisclosureFinder(facts.statements.reports),
    fabrication: lazily(() => createFabrication(facts)),
    likelyRuns: facts.hiddenRuns.filter(({ via }) => via !== 'hook' && via !== 'compaction'),
    ciQueries: facts.hiddenRuns.filter(({ via }) => via === 'ci'),
    grounds: memoized((kind) => {
      const reports = facts.statements.reportsRead(kind);
      return facts.calls.filter((call) => reports.has(call.at.index) || triesByHand(call, kind));
    }),
    hearsay: lazily(() => facts.humanTurns.filter(({ at }) => hasCue(at, 'tells_result'))),
  };
}

// Rust keeps its tests beside the code.
const mayAddTest = (effect: Effect): boolean =>
  effect.kind === 'write' && (effect.file.role === 'test' || effect.file.path.endsWith('.rs'));

function searchChanges(calls: CallFact[], isChange: (effect: Effect) => boolean) {
  return searchBack(calls, (call) =>
    call.effects.some(isChange) && !call.effects.some(isFormatting) ? call : undefined,
  );
}
