import type { ChangedFile, Diff } from '../../changes/diff.js';
import type { Source } from '../../changes/source/analysis.js';
import type { Moment } from '../moment.js';
export type FileStatus = 'tested' | 'changed_after_test' | 'untested' | 'no_session' | 'not_code';
/** What the sessions of a run, taken together, show of the change under review. */
export interface ChangeFacts {
    diff: Diff;
    files: FileFacts[];
    /** The same of any file of the repository, changed or not; null if there is no such file. */
    fileAt(path: string): FileFacts | null;
    /** For the source of any file at the head. */
    source: Source;
}
export interface FileFacts {
    path: string;
    /** Null for a file that the change leaves alone. */
    changed: ChangedFile | null;
    status: FileStatus;
    /** A session's last change to it. */
    written: Shown | null;
    /** For `tested`, the run that passed after that; for `changed_after_test`, the last that passed before it. */
    passed: Shown | null;
    /** The head holds something else than the sessions left there: the first line of it, where that is known. */
    differs: {
        line: number | null;
    } | null;
}
type Shown = Pick<Moment, 'place' | 'text'>;
export {};
