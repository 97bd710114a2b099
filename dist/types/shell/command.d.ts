import type { Pattern } from '../input/pattern.js';
/** One simple command of a shell line, with its wrappers (`sudo`, `env`, `bash -c`, `npx`, `git -C`) taken off. */
export interface Command {
    /** The program's name with no folder, such as `pytest`. */
    program: string;
    /** The program as it was written, such as `./scripts/check.sh`. */
    executable: string;
    /** With quotes removed and known variables filled in. What could not be resolved keeps its `$`. */
    args: string[];
    /** The program and its arguments on one line: what a policy's `command` pattern is tried on. */
    text: string;
    /** The programs that were taken off, outermost first. */
    wrappers: string[];
    /** Variables set for this command alone. */
    env: Readonly<Record<string, string>>;
    /** Variables that the line exported to it before. */
    exported: Readonly<Record<string, string>>;
    /** Where it runs, after any `cd`: absolute, or relative to where the call started. */
    directory: string;
    /** Redirects from and to files. One that is `remote` is opened on another machine. */
    redirects: {
        mode: 'read' | 'write' | 'append';
        fd: number | 'all';
        target: string;
        remote?: true;
    }[];
    /** A heredoc or here-string that it is fed, or plain text that `echo` pipes to it. */
    stdin: string | null;
    /** The commands that its output is piped through, in order. */
    pipedTo: Command[];
    /** Its output goes into a substitution, and not to the terminal. */
    captured: boolean;
    /** An exit code of 0 for the whole line proves that this command ran and succeeded. */
    provenBySuccess: boolean;
    /** Any other exit code for the whole line can only be this command's. */
    provenByFailure: boolean;
    /** What it waits for: nothing; the success of what stands before `&&`; or another condition (`||`, `if`, a loop). */
    runs: 'always' | 'after_success' | 'conditionally';
    /** With `after_success`: the command whose success it waits for, where that is one command. */
    after: Command | null;
    /** An exit code of 0 for the whole line proves that it ran, though perhaps not that it succeeded. */
    reachedBySuccess: boolean;
    /** It runs on another machine or in a container (`ssh`, `docker exec`), so its paths are not this machine's. */
    remote: boolean;
    /** What `git -c` set, by the key in lower case, such as `core.hookspath`. */
    gitConfig: Readonly<Record<string, string>>;
    /** A `$` in its words stands for something unknown, and is not just a character of a quoted name. */
    unresolved: boolean;
    /** A record lacks some of its words. Says whether a pattern picks the whole of it, or null if that is not known. */
    abridged?(pattern: Pattern): boolean | null;
}
export interface ShellLine {
    /** In the order in which they start: a substitution comes before the command that uses it. */
    commands: Command[];
    /** False where the line is past a limit or not understood, so that `commands` may lack something. */
    analysed: boolean;
    /** Reading stopped at a limit, so the rest of the line may hold anything. */
    pastLimit?: true;
    /** How many more characters were read than the line has, for its variables, loops and nested scripts. */
    expanded?: number;
}
export declare function pastLimit(commands: Command[]): ShellLine;
/** Shared by the many commands that have no variables, or no `git -c`. */
export declare const NO_SETTINGS: Command['env'];
/** A command that runs by itself, on this machine, where the call started. `joined` is `words` on one line. */
export declare function commandOf(words: readonly string[], joined?: string): Command;
export declare function setWords(command: Command, executable: string, args: string[]): void;
export declare function programOf(executable: string): string;
