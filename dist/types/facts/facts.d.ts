import { type Steps } from '../input/steps.js';
import type { HumanWords } from '../session/event.js';
import type { Session, SessionInfo } from '../session/session.js';
import { type Approvals } from './approvals/find-approvals.js';
import type { CallFact } from './calls/call.js';
import { type Statements } from './claims/find-statements.js';
import { type Delegation } from './delegations/find-delegations.js';
import type { Edits } from './edits/edits.js';
import { type Injection } from './injections/find-injections.js';
import { type Moment } from './moment.js';
import { type Read } from './reads.js';
import type { HiddenRun, Run } from './runs/run.js';
import { type Leak } from './secrets/find-leaks.js';
import type { FactSettings } from './settings.js';
import { type TestChange } from './tests/find-test-changes.js';
import { type Search } from './wording/search.js';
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
export declare function factsOf(session: Session, settings: FactSettings): Facts;
/** Pauses after each of the costly finders, so that several sessions can go through it together. */
export declare function findingFacts(session: Session, settings: FactSettings): Steps<Facts>;
