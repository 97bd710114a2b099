import type { Arguments } from '../../shell/arguments.ts';
import type { Command } from '../../shell/command.ts';
import type { Act, FileRef } from '../calls/effect.ts';

/** A command with its arguments sorted out, and what surrounds it. */
export interface Invocation extends Omit<Arguments, 'operands'> {
  command: Command;
  /** The arguments that are not options or their values: subcommands first. */
  words: string[];
  /** Its own variables, over those that the line exported before it. */
  env: Record<string, string>;
  /** Every command of its line. */
  line: readonly Command[];
  /** What the whole line printed. */
  output: string;
  fileOf(path: string): FileRef;
}

export interface Found {
  act: Act;
  targets: string[];
}

/** Knows the acts of some programs. */
export interface ActSource {
  /** A cheap test, which spares most commands the reading of their arguments. It passes all that `actsOf` heeds. */
  concerns(command: Command): boolean;
  actsOf(invocation: Invocation): Found[];
}

export function found(act: Act, targets: string[] = []): Found {
  return { act, targets };
}

/** Its variables as names and values, with those that make and rake take as arguments. */
export function variablesOf({ env, words }: Invocation): string[][] {
  const given = words.filter((word) => word.includes('=')).map((word) => word.split('=', 2));
  return [...Object.entries(env), ...given];
}
