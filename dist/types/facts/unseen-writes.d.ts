import type { Session } from '../session/session.js';
import type { CallFact } from './calls/call.js';
/** What a session may have written without naming it. `by_products` are those of checks and installs. */
export type UnseenWrites = 'nothing' | 'by_products' | 'anything';
export declare function isByProduct(path: string): boolean;
/** Whatever is not known to leave files alone may have written any. */
export declare function unseenWritesOf(session: Session, calls: CallFact[]): UnseenWrites;
