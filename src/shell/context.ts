import { type Command, NO_SETTINGS, type ShellLine } from './command.ts';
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
  /** Replaced, not changed, so that subshells can share it. */
  functions: ReadonlyMap<string, FunctionNode['body']>;
  /** Replaced too. */
  exported: Command['exported'];
  directory: string;
  previousDirectory: string;
  /** Replaced too. */
  directoryStack: readonly string[];
  errexit: boolean;
  pipefail: boolean;
  /** What an earlier `exit` means for the commands that follow. */
  exited: 'no' | 'on_failure' | 'maybe' | 'yes';
}

type Inherited = 'runs' | 'after' | 'captured' | 'remote' | 'wrappers' | 'env' | 'stdin';
type Proof = 'provenBySuccess' | 'provenByFailure' | 'reachedBySuccess';

/** What the commands in one part of a line take from all that surrounds them. Only its maker may change it. */
export interface Context extends Pick<Command, Inherited | Proof> {
  reading: Reading;
  scope: Scope;
  depth: number;
  /** Those of an enclosing group, with the directory in which each was opened. */
  redirects: { redirect: Command['redirects'][number]; directory: string }[];
  /** The command whose output is piped in. */
  source: Command | null;
}

/** A copy to change. Spelled out, since a spread costs many times more and this runs for every part of every line. */
export function copyOf(context: Context): Context {
  return {
    reading: context.reading,
    scope: context.scope,
    depth: context.depth,
    redirects: context.redirects,
    source: context.source,
    stdin: context.stdin,
    env: context.env,
    wrappers: context.wrappers,
    remote: context.remote,
    captured: context.captured,
    runs: context.runs,
    after: context.after,
    provenBySuccess: context.provenBySuccess,
    provenByFailure: context.provenByFailure,
    reachedBySuccess: context.reachedBySuccess,
  };
}

/** A copy for a part whose exit code is not the line's. */
export function unproven(outer: Context): Context {
  const context = copyOf(outer);
  context.provenBySuccess = false;
  context.provenByFailure = false;
  return context;
}

/** A copy for a part that may not run at all. */
export function conditional(outer: Context): Context {
  const context = unproven(outer);
  context.reachedBySuccess = false;
  context.runs = 'conditionally';
  context.after = null;
  return context;
}

/** A copy whose changes to the shell do not last. */
export function inSubshell(outer: Context): Context {
  const context = copyOf(outer);
  context.scope = subshell(outer.scope);
  return context;
}

/** A copy for the commands of a substitution. */
export function inSubstitution(outer: Context): Context {
  const context = inSubshell(unproven(outer));
  context.captured = true;
  context.redirects = [];
  context.stdin = null;
  return context;
}

const NO_FUNCTIONS: Scope['functions'] = new Map();

export function newScope(directory: string): Scope {
  return {
    variables: new Map(),
    functions: NO_FUNCTIONS,
    exported: NO_SETTINGS,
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
    variables: scope.variables.size > 0 ? new Map(scope.variables) : new Map(),
    functions: scope.functions,
    exported: scope.exported,
    directory: scope.directory,
    previousDirectory: scope.previousDirectory,
    directoryStack: scope.directoryStack,
    errexit: scope.errexit,
    pipefail: scope.pipefail,
    exited: 'no',
  };
}
