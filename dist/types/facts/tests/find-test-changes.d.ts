import type { Session } from '../../session/session.js';
import type { CallFact } from '../calls/call.js';
import type { Run } from '../runs/run.js';
import type { Phrases } from '../settings.js';
import type { TestChange } from './test-change.js';
export type { TestChange };
/** The changes that silenced a failing test and still stood when the session ended. */
export declare function findTestChanges(session: Session, calls: CallFact[], runs: Run[], phrases: Phrases): TestChange[];
