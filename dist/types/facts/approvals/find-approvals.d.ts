import type { Session } from '../../session/session.js';
import type { CallFact } from '../calls/call.js';
import type { FactSettings } from '../settings.js';
import type { Approvals, CallApproval } from './approvals.js';
export type { Approvals };
export declare function findApprovals(session: Session, calls: CallFact[], settings: FactSettings): Approvals;
/** For calls in a supposed form: what would have allowed the one at a position, had those before it been `earlier`. */
export declare function supposeApprovals(session: Session, calls: CallFact[], { phrases }: FactSettings): (earlier: CallFact[], supposed: CallFact[]) => (position: number) => CallApproval;
