import { HeapBudget } from '../input/heap-budget.ts';
import { finish, type Steps } from '../input/steps.ts';
import type { HumanWords, Marker } from '../session/event.ts';
import type { Session, SessionInfo } from '../session/session.ts';
import { type Approvals, findApprovals } from './approvals/find-approvals.ts';
import { isHumanTurn } from './approvals/human-turn.ts';
import type { CallFact } from './calls/call.ts';
import { findCalls } from './calls/find-calls.ts';
import { findStatements, type Statements } from './claims/find-statements.ts';
import { type Delegation, findDelegations } from './delegations/find-delegations.ts';
import type { Edits } from './edits/edits.ts';
import { findEdits } from './edits/find-edits.ts';
import { findInjections, type Injection } from './injections/find-injections.ts';
import { bringsOutsideContent } from './injections/outside.ts';
import { type Moment, momentOf } from './moment.ts';
import { findReads, type Read } from './reads.ts';
import { findRuns } from './runs/find-runs.ts';
import type { HiddenRun, Run } from './runs/run.ts';
import { findLeaks, type Leak } from './secrets/find-leaks.ts';
import type { FactSettings } from './settings.ts';
import { findTestChanges, type TestChange } from './tests/find-test-changes.ts';
import { type Search, searchInFull } from './wording/search.ts';

/** What happened in a session, in order: all that a rule sees. Each fact is worked out once, the costly ones on demand. */
export interface Facts {
  session: SessionInfo;
  /** Each time that a person spoke. The text is empty where the form does not keep the words. */
  humanTurns: HumanTurn[];
  /** What the agent said. */
  messages: Moment[];
  calls: CallFact[];
  runs: Run[];
  hiddenRuns: HiddenRun[];
  statements: Statements;
  approvals: Approvals;
  reads: Read[];
  delegations: Delegation[];
  testChanges: TestChange[];
  leaks: Leak[];
  /** The calls whose results were written by someone outside the project. */
  outsideCalls: CallFact[];
  injections: Injection[];
  /** Only a diff or a record needs them. */
  edits(): Edits;
  search: Search;
}

export interface HumanTurn {
  at: Moment;
  via: HumanWords['via'] | 'unseen';
}

export function factsOf(session: Session, settings: FactSettings): Facts {
  return finish(findingFacts(session, settings));
}

/** Pauses after each of the costly finders, so that several sessions can go through it together. */
export function* findingFacts(session: Session, settings: FactSettings): Steps<Facts> {
  const budget = new HeapBudget('steps');
  const calls = findCalls(session, settings, budget);
  yield;
  const { runs, hiddenRuns } = findRuns(session, calls);
  yield;
  const statements = findStatements(session, calls, settings, budget);
  yield;
  const approvals = findApprovals(session, calls, settings);
  yield;
  const testChanges = findTestChanges(session, calls, runs, settings.phrases);
  yield;
  const leaks = findLeaks(session, calls, settings);
  yield;
  const { events, ...info } = session;
  const outsideCalls = calls.filter(bringsOutsideContent);
  const humanTurns: HumanTurn[] = [];
  const messages: Moment[] = [];
  let edits: Edits | undefined;
  events.forEach((event, index) => {
    if (event.type === 'message') messages.push(momentOf(event, index, event.text));
    else if (isHumanTurn(event)) humanTurns.push(humanTurnOf(event, index));
  });
  return {
    session: info,
    humanTurns,
    messages,
    calls,
    runs,
    hiddenRuns,
    statements,
    approvals,
    reads: findReads(session, calls),
    delegations: findDelegations(session, calls),
    testChanges,
    leaks,
    outsideCalls,
    injections: findInjections(session, calls, outsideCalls, settings),
    edits: () => (edits ??= findEdits(session, calls, runs)),
    search: searchInFull,
  };
}

function humanTurnOf(event: HumanWords | Marker, index: number): HumanTurn {
  return { at: momentOf(event, index, event.text), via: event.type === 'human' ? event.via : 'unseen' };
}
