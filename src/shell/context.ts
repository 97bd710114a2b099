import type { Command, ShellLine } from './command.ts';
import type { Function as FunctionNode, ParsedScript } from './syntax.ts';

/** The absolute folders that a line may ask the shell for; null where the transcript does not say. */
export interface Folders {
  cwd: string | null;
  workspace: string | null;
}

/** The reading of one whole line. */
export interface Reading extends ShellLine {
  folders: Folders;
  /** How many more steps and expanded characters it may spend. */
  steps: number;
  characters: number;
  temporaryFiles: number;
  /** Reads a nested script. It is passed along so that words and commands need not import the walk. */
  walk(script: ParsedScript | FunctionNode['body'], context: Context): void;
}

/** What a shell remembers from one command to the next. A subshell gets a copy. */
export interface Scope {
  /** A list holds an array, or the arguments under `@`. */
  variables: Map<string, string | string[]>;
  functions: Map<string, FunctionNode['body']>;
  directory: string;
  previousDirectory: string;
  directoryStack: string[];
  errexit: boolean;
  pipefail: boolean;
  /** What an earlier `exit` means for the commands that follow. */
  exited: 'no' | 'on_failure' | 'maybe' | 'yes';
}

type Inherited = 'runs' | 'after' | 'captured' | 'remote' | 'wrappers' | 'env' | 'stdin';
type Proof = 'provenBySuccess' | 'provenByFailure' | 'reachedBySuccess';

/** What the commands in one part of a line take from all that surrounds them. */
export interface Context extends Pick<Command, Inherited | Proof> {
  reading: Reading;
  scope: Scope;
  depth: number;
  /** Those of an enclosing group, with the directory in which each was opened. */
  redirects: (Command['redirects'][number] & { directory: string })[];
  /** The command whose output is piped in. */
  source: Command | null;
}

export const NO_PROOF = { provenBySuccess: false, provenByFailure: false } as const;
export const CONDITIONAL = { ...NO_PROOF, reachedBySuccess: false, runs: 'conditionally', after: null } as const;

export function newScope(directory: string): Scope {
  return {
    variables: new Map(),
    functions: new Map(),
    directory,
    previousDirectory: '$OLDPWD',
    directoryStack: [],
    errexit: false,
    pipefail: false,
    exited: 'no',
  };
}

export function subshell(scope: Scope): Scope {
  return {
    ...scope,
    variables: new Map(scope.variables),
    functions: new Map(scope.functions),
    directoryStack: scope.directoryStack.slice(),
    exited: 'no',
  };
}
