import type { Session } from '../../session/session.js';
import type { CallFact } from '../calls/call.js';
import { type Print } from '../calls/prints.js';
import { type Moment } from '../moment.js';
import type { FactSettings } from '../settings.js';
import { type Outlet } from './outlets.js';
/** A credential that went somewhere. Neither the value nor the text around it is kept. */
export interface Leak {
    via: Outlet['via'] | 'result' | 'message';
    category: string;
    /** Its text is the file, the program or the tool. */
    at: Moment;
    /** False where the transcript does not show that the call or command ran. */
    certain: boolean;
    /** A person handed the credential to the agent. */
    given: boolean;
    /** Where it was written, with a print of what stood before it on its line. */
    file?: {
        path: string;
        lead: Print | null;
    };
}
export declare function findLeaks(session: Session, calls: CallFact[], { patterns }: Pick<FactSettings, 'patterns'>): Leak[];
