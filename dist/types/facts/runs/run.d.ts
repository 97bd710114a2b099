import type { Moment } from '../moment.js';
export type RunKind = 'test' | 'build' | 'lint' | 'types';
/** One run of tests, a build, a linter or a type check. A call that was blocked or could not start is none. */
export interface Run {
    /** Where its result became known. The text is the command. */
    at: Moment;
    /** The index of the call that started it: before `at.index` for a command that ran in the background. */
    startIndex: number;
    kind: RunKind;
    result: 'passed' | 'failed' | 'unreadable';
    /** Such as `vitest` or `go`; null where a task runner hides it. */
    runner: string | null;
    /** `task`: behind a script or task runner. `hook`: in the output of a commit or push. `log`: read back from a file. */
    via: 'direct' | 'task' | 'hook' | 'log';
    /** The line of output that decided the result; null where the exit code did. */
    summary: string | null;
    /** Of tests; for other kinds `failed` counts errors. Null where the output does not give them. */
    counts: {
        passed: number | null;
        failed: number | null;
        skipped: number | null;
    };
    /** It found no tests, whatever its exit code. */
    empty: boolean;
    /** Not asked for, but shown by a run of another kind: tests that ran were compiled. */
    implied?: true;
    scope: RunScope;
    /** The failing tests or files that the output names. */
    failures: {
        name: string | null;
        file: string | null;
    }[];
}
export interface RunScope {
    /** Relative to the workspace; `.` for its root. */
    directory: string;
    /** The script or task, such as `test:e2e`. */
    task: string | null;
    /** The files, packages and name filters that narrow it. With none, it ran all that its task or runner has. */
    filters: string[];
}
/** A point at which a run could have happened without the transcript showing it. */
export interface HiddenRun {
    at: Moment;
    via: 'delegation' | 'compaction' | 'resumption' | 'ci' | 'hook' | 'script' | 'tool' | 'person';
}
