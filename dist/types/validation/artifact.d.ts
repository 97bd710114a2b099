export declare const ARTIFACT_KINDS: readonly ['junit', 'ctrf', 'sarif', 'verification', 'validation_report', 'validator_report', 'plan_check', 'plan_challenge', 'eval_results', 'audit_log'];
export type ArtifactKind = (typeof ARTIFACT_KINDS)[number];
/** A file in which some other tool recorded what it checked and found. */
export interface Artifact extends Content {
    kind: ArtifactKind;
    /** As the user would type it. */
    file: string;
    /** The live guard's own log, which is there whether or not anything was validated. */
    isGuardLog?: true;
}
export interface Content {
    /** How many tests, checks or entries it records. Skipped tests are none. */
    checks: number;
    problems: Problem[];
    /** Its own status is "passed", whatever stands below that. */
    saysPassed?: boolean;
    /** The kind of run that it is the record of. */
    records?: 'test' | 'lint';
}
export interface Problem {
    /** `human`: left for a person to check. `broken_link`: in a hash chain. */
    kind: 'failure' | 'warning' | 'human' | 'broken_link';
    /** What it is about, such as a test's name. Untrusted, and the same from run to run. */
    name: string;
    /** Untrusted, and may hold paths and times. */
    detail: string;
    line: number | null;
    /** The source file that it names, as the tool wrote it. */
    source?: {
        path: string;
        line: number | null;
    };
}
export declare function problemOf(kind: Problem['kind'], name: string, line?: number | null, detail?: string): Problem;
/** A summary that counts failures is believed even where none is listed. */
export declare function withCounted(listed: Problem[], counted: number, line?: number | null): Problem[];
