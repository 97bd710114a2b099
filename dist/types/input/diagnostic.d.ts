/** Something wrong with the input, as opposed to something wrong with what the agent did. An error voids the verdict. */
export interface Diagnostic {
    severity: 'error' | 'warning' | 'info';
    file: string | null;
    line?: number;
    /** A whole sentence or two: the cause, then the fix. It does not repeat the file and line. */
    message: string;
    /** It says only that no transcript was found, which the Action's `on-missing` may allow. */
    absent?: true;
}
/** A fault that the user can mend. It is shown without a stack trace; any other exception is a bug of ours. */
export declare class InputError extends Error {
    readonly diagnostics: Diagnostic[];
    constructor(message: string, where?: {
        file: string;
        line?: number;
    });
    constructor(diagnostics: Diagnostic[]);
}
export declare function isError({ severity }: Diagnostic): boolean;
export declare function describeDiagnostic({ file, line, message }: Diagnostic): string;
/** Runs one step, and notes a fault in the input instead of ending on it. */
export declare function attempt<T>(diagnostics: Diagnostic[], step: () => T): T | undefined;
