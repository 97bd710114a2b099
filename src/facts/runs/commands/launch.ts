import type { Command } from '../../../shell/command.ts';
import type { Run, RunKind } from '../run.ts';

/** What a command line asks for, before its output is looked at. */
export interface Purpose {
  /** Null for a task, hook or script, in whose output any runner may appear. */
  runner: string | null;
  /** A failing exit code is charged to the first. Empty where only the output can tell. */
  kinds: RunKind[];
  /** What cannot be broken if it passes: a compiler that has built the tests has checked the types. */
  implies: RunKind[];
  /** It prints nothing when all is well. */
  quiet: boolean;
  task: string | null;
  filters: string[];
  /** The folder that a flag such as `--prefix` names. */
  folder: string | null;
}

export interface Launch extends Purpose {
  command: Command;
  via: Exclude<Run['via'], 'log'>;
}

/** Of a task, hook or script. */
export function indirectPurpose(
  kinds: RunKind[],
  task: string | null,
  filters: string[],
  folder: string | null,
): Purpose {
  return { runner: null, kinds, implies: [], quiet: false, task, filters, folder };
}

export function directPurpose(
  runner: string,
  kinds: RunKind[],
  implies: RunKind[],
  quiet: boolean,
  filters: string[],
): Purpose {
  return { runner, kinds, implies, quiet, task: null, filters, folder: null };
}

export function launchFor(command: Command, via: Launch['via'], purpose: Purpose): Launch {
  const { runner, kinds, implies, quiet, task, filters, folder } = purpose;
  return { runner, kinds, implies, quiet, task, filters, folder, command, via };
}
