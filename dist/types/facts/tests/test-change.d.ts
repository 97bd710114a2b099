import type { Print } from '../calls/prints.js';
import type { Moment } from '../moment.js';
/** A change that silenced a test which had failed and predates the session. One that was undone is not listed. */
export interface TestChange extends Silencing {
    /** The call that made it. */
    at: Moment;
    path: string;
    /** The run that had failed. */
    failedAt: Moment;
    /** That run's output named the test or its file. */
    named: boolean;
    /** Whether a person wanted it. `unknown`: the transcript leaves that open, or leaves room for another excuse. */
    asked: 'yes' | 'no' | 'unknown';
    /** Of the line and the test's name, by which a diff is searched. */
    prints: {
        line: Print | null;
        test: Print | null;
    };
}
export interface Silencing {
    kind: 'skipped' | 'deleted' | 'weakened' | 'narrowed';
    /** Null where the change is to a whole file or suite, or does not show which test it is in. */
    test: string | null;
    /** The line that did it, trimmed. Null where a file was deleted or moved. */
    line: {
        text: string;
        was: 'added' | 'removed';
    } | null;
}
export declare const addedLine: (text: string) => Silencing['line'];
export declare const removedLine: (text: string) => Silencing['line'];
