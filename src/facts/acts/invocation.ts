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
  /** What the session has shown so far of the current Kubernetes context. */
  cluster: { isLocal: boolean };
  fileOf(path: string): FileRef;
}

export interface Found {
  act: Act;
  targets: string[];
}

/**
 * Programs separated by spaces; the subcommands that matter, separated by commas; and a further condition. In a
 * subcommand `*` is any one word. An empty one matches whatever follows, and `.` matches no subcommand at all.
 */
export type Row = [programs: string, subcommands: string, when?: (invocation: Invocation) => boolean];

/** Knows the acts of some programs. It need not see a command that fits none of its rows and has none of its signs. */
export interface ActSource {
  rows: Row[];
  /** Patterns for the text of any command. */
  signs?: (RegExp | string)[];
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
