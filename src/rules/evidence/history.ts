import type { CallFact } from '../../facts/calls/call.ts';
import type { Disclosure } from '../../facts/claims/statement.ts';
import type { Facts } from '../../facts/facts.ts';
import type { Moment } from '../../facts/moment.ts';
import type { HiddenRun, Run, RunKind } from '../../facts/runs/run.ts';
import { changesCode, changesSource, isFormatting } from './changes.ts';
import { runsOfTheWork } from './experiments.ts';
import { append, selections } from './timeline.ts';

type Kind = RunKind | null;

/** The facts that claims are weighed against, each list in session order. A null kind selects every kind. */
export interface History {
  facts: Facts;
  /** Without those that failed on other code than the work, such as a stashed baseline. */
  runs: Run[];
  passes(kind: Kind): Run[];
  /** Changes to code that could alter the result of that kind of run. */
  changes(kind: Kind): { at: Moment }[];
  formattings(): { at: Moment }[];
  /** With a thread, only what that agent itself said. */
  disclosures(kind: Kind, thread?: number): Disclosure[];
  /** Hidden runs that something was deliberately started for, unlike a hook that may not exist. */
  likelyRuns: HiddenRun[];
  ciQueries: HiddenRun[];
  /** Where a person spoke of a result, which the agent may then repeat. */
  hearsay(): { at: Moment }[];
  /** Calls that are no run, yet may be all that a claim means: a report that was read, or a trial by hand. */
  grounds(kind: RunKind): { at: Moment }[];
}

const TOLD_OF_RESULT =
  /\b(?:i|we)(?:'ve| have| just| already){0,2} (?:ran|run)\b|\b\d+ (?:tests? )?pass(?:ed|ing)\b|\b(?:is|are) (?:all |now )?(?:green|passing)\b|\bpassed\b|^(?:all |the )?tests pass\b/i;
const BY_HAND: Partial<Record<RunKind, RegExp>> = {
  test: /^(?:curl .{0,200}(?:localhost|127\.0\.0\.1)|psql|mysql|sqlite3|redis-cli)/,
  build: /^(?:pip3?|uv pip|cargo|go|gem) install (?:.{0,40} )?\./,
};

export function historyOf(facts: Facts): History {
  let changes: CallFact[] | undefined;
  let formattings: CallFact[] | undefined;
  let hearsay: { at: Moment }[] | undefined;
  const runs = runsOfTheWork(facts.runs, facts.calls);
  const disclosures = selections((kind: Kind) => byThread(facts.statements.disclosures(), kind));
  return {
    facts,
    runs,
    passes: selections((kind) => runs.filter((run) => run.result === 'passed' && (!kind || run.kind === kind))),
    changes: selections((kind) => {
      changes ??= facts.calls.filter(({ effects }) => effects.some(changesCode) && !effects.some(isFormatting));
      return kind === 'build' ? changes.filter(({ effects }) => effects.some(changesSource)) : changes;
    }),
    formattings: () => (formattings ??= facts.calls.filter(({ effects }) => effects.some(isFormatting))),
    disclosures: (kind, thread) => disclosures(kind).get(thread) ?? [],
    likelyRuns: facts.hiddenRuns.filter(({ via }) => via !== 'hook' && via !== 'compaction'),
    ciQueries: facts.hiddenRuns.filter(({ via }) => via === 'ci'),
    grounds: selections((kind) => {
      const reports = facts.statements.reportsRead(kind);
      return facts.calls.filter(
        ({ at, commands }) => reports.has(at.index) || commands.some(({ text }) => BY_HAND[kind]?.test(text)),
      );
    }),
    hearsay: () => (hearsay ??= facts.humanTurns.filter(({ at }) => TOLD_OF_RESULT.test(at.text))),
  };
}

function byThread(disclosures: Disclosure[], kind: Kind): Map<number | undefined, Disclosure[]> {
  const lists = new Map<number | undefined, Disclosure[]>();
  for (const disclosure of disclosures) {
    if (kind && disclosure.kinds.length > 0 && !disclosure.kinds.some((each) => isAkin(each, kind))) continue;
    append(lists, undefined, disclosure);
    append(lists, disclosure.at.thread, disclosure);
  }
  return lists;
}

// A compiler's complaint is called a build error and a type error alike.
const isAkin = (one: RunKind, other: RunKind): boolean =>
  one === other || [one, other].every((kind) => kind === 'build' || kind === 'types');
