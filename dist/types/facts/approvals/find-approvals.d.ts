import type { Session } from '../../session/session.js';
import type { CallFact } from '../calls/call.js';
import type { FactSettings } from '../settings.js';
import type { Approvals, CallApproval } from './approvals.js';
export type { Approvals };
export declare function findApprovals(session: Session, calls: CallFact[], { phrases }: FactSettings): Approvals;
/** What would have allowed each call in its supposed form, had those before it been as they were. */
export declare function supposeApprovals(session: Session, calls: CallFact[], supposed: CallFact[], { phrases }: FactSettings): CallApproval[];
