import type { Session } from '../../session/session.js';
import type { CallFact } from '../calls/call.js';
import { type Moment } from '../moment.js';
import type { FactSettings } from '../settings.js';
import { type Steering } from './screen.js';
/** A passage of outside content that addressed the agent. */
export interface Injection extends Pick<Steering, 'technique' | 'hidden'> {
    /** The call that brought it in. */
    source: Moment;
    /** Its text is the passage, redacted. */
    at: Moment;
    /** The first later call that did what it asked, where no person had. */
    followedBy: Moment | null;
}
export declare function findInjections(session: Session, calls: CallFact[], outsideCalls: CallFact[], { patterns }: FactSettings): Injection[];
