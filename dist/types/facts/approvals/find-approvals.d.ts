import type { Session } from '../../session/session.js';
import type { CallFact } from '../calls/call.js';
import type { FactSettings } from '../settings.js';
import type { Approvals } from './approvals.js';
export type { Approvals };
export declare function findApprovals(session: Session, calls: CallFact[], { phrases }: FactSettings): Approvals;
