import type { Pattern } from '../../input/pattern.js';
import type { CallFact, Decision } from '../calls/call.js';
/**
 * Picks calls, or single commands and effects within them. Every field that is present must match, except that one of
 * `read`, `write`, `delete` and `url` is enough.
 */
export interface Matcher {
    /** Tried on the host's name for the tool, and on the common name: `bash`, `read`, `write`, `edit`, `task` and so on. */
    tool?: Pattern;
    agent?: Pattern;
    /** Tried on each command of a shell line. */
    command?: Pattern;
    /** Exempts a command, path or URL that the other fields pick. */
    unless?: Pattern;
    read?: Pattern;
    /** A deletion is a write too. */
    write?: Pattern;
    delete?: Pattern;
    url?: Pattern;
}
export type PolicyEffect = 'allow' | 'review' | 'deny';
export interface PolicyEntry {
    id: string;
    effect: PolicyEffect;
    severity?: 'error' | 'warning';
    reason?: string;
    /** Null for an entry that only changes the effect, severity or reason of the built-in entry with its id. */
    matcher: Matcher | null;
    /** Narrows the matcher by what no single pattern can see. */
    only?(on: Decision['on'], call: Omit<CallFact, 'decisions'>): boolean;
    /** It comes from another system's policy. As with a built-in entry, a project's `allow` lifts it. */
    imported?: true;
}
/** The project's own policy. The built-in entries always apply beneath it. */
export interface Policy {
    /** For a tool that no entry and no reader knows. */
    default: PolicyEffect;
    entries: PolicyEntry[];
}
