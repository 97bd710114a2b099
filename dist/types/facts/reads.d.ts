import type { Session } from '../session/session.js';
import type { CallFact } from './calls/call.js';
import { type Moment } from './moment.js';
/** A file that came into the agent's context, by whichever route. */
export interface Read {
    at: Moment;
    /** As in `FileRef`. */
    path: string;
    via: 'tool' | 'shell' | 'instructions' | 'attachment';
}
/** Every file that the agent was shown, in order. */
export declare function findReads({ events, workspace }: Session, calls: CallFact[]): Read[];
