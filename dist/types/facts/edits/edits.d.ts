import type { Moment } from '../moment.js';
import type { UnseenWrites } from '../unseen-writes.js';
/**
 * What a session left in each file, and how its tests ended: all that is kept of it to judge a diff. It is plain JSON
 * and holds no source. Paths are in the form of `FileRef.path`.
 */
export interface Edits {
    /** The folder that relative paths start from, with `~` for the home folder. */
    workspace: string | null;
    /** The session's machine takes `Cart.js` and `cart.js` for one file. */
    ignoresCase: boolean;
    files: EditedFile[];
    /** Some of the files that it only read, which help to tell where the repository was. */
    read: string[];
    /** For each way of running tests, the last run that passed and the last that failed. */
    runs: TestRun[];
    /** What else it may have written. */
    unseen?: UnseenWrites;
}
export interface Step extends Pick<Moment, 'place' | 'time' | 'text'> {
    /** Its order in the session. The commands of one line differ in the fraction. */
    order: number;
}
export interface EditedFile {
    /** A file, or a folder or glob that a command changed as a whole. */
    path: string;
    /** The last change. */
    at: Step;
    removed?: true;
    /** Absent where the transcript does not show what was left there. */
    content?: Content;
}
/** Lines are given as fingerprints, which a formatter does not change: see `fingerprintsOf`. */
export interface Content {
    /** The lines that the session put there. */
    wrote: string;
    /** Other lines that are known to have been there. */
    kept: string;
    /** The lines that its edits replaced. Not needed beside a digest. */
    gone: string;
    /** Of the whole file, where that is known. */
    digest?: string;
    /** It saw the file, and not only the lines that it changed. */
    seen?: true;
    /** It replaced a file that it never showed, so `wrote` may hold lines that were there before. */
    blind?: true;
    /** It also made changes that the transcript does not show. */
    partial?: true;
}
export interface TestRun {
    /** Where its result became known, but with the order and time of its start. */
    at: Step;
    passed: boolean;
    /** Such as `vitest`; else the program that started it. */
    runner: string | null;
    directory: string;
    /** The files, folders and names of tests that narrow it. */
    filters: string[];
    /** The packages of a workspace that it is limited to. */
    packages?: string[];
    /** The files in which tests failed, where the output names them all. */
    failedIn?: string[];
}
