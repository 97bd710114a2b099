import type { Command } from '../../shell/command.ts';
import { type Attempt, attemptsOf } from './attempts.ts';
import type { Launch } from './commands/launch.ts';
import type { Echoes } from './echoes.ts';
import { plainText } from './output/text.ts';
import type { Sight } from './sight.ts';

/** A command line, with what came of it. */
export interface Line {
  commands: Command[];
  launches: Launch[];
  /** It has more launches than are read. */
  isCrowded: boolean;
  attempts: Attempt[];
  output: string;
  /** The output, from `plainText`. */
  text: string;
  exitCode: number | null;
  /** The line was still running, or the host cut its output short. */
  partial: boolean;
  /** For output that is read back from a file, and so does not come through the launches' own pipes. */
  sight: Sight | null;
  /** Its output holds no complaint. Null until that is asked. */
  saysNothing: boolean | null;
}

/** Bounds the work of sharing one output among the launches of a line. */
const MOST_LAUNCHES = 40;

export function lineOf(
  commands: Command[],
  all: Launch[],
  output: string,
  exitCode: number | null,
  partial: boolean,
  echoes: Echoes,
): Line {
  const isCrowded = all.length > MOST_LAUNCHES;
  const launches = isCrowded ? all.slice(0, MOST_LAUNCHES) : all;
  const text = plainText(output);
  const attempts = attemptsOf(launches, text, echoes);
  return { commands, launches, isCrowded, attempts, output, text, exitCode, partial, sight: null, saysNothing: null };
}
