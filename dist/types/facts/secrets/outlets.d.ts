import type { Call } from '../../session/event.js';
import type { CallFact } from '../calls/call.js';
import type { FileRef, Happened } from '../calls/effect.js';
/** A way by which a call puts a value somewhere. `name` is the program or tool. */
export type Outlet = {
    happened: Happened;
} & ({
    via: 'file';
    file: FileRef;
} | {
    via: 'request' | 'post';
    name: string;
});
/** All that a call hands to a file, a program or a service. */
export declare function outgoingText({ action, input }: Call): string;
/** Where a value in a call's outgoing text goes. Nowhere, if the call only looks for it, keeps it or takes it out. */
export declare function outletsOf(value: string, call: Call, fact: CallFact): Outlet[];
