import type { Command } from '../../shell/command.ts';
import { plainText } from './output/text.ts';
import type { Sight } from './sight.ts';

/** A command line, with what came of it. */
export interface Line {
  commands: Command[];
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

export function lineOf(
  commands: Command[],
  output: string,
  exitCode: number | null,
  partial: boolean,
  sight: Sight | null,
): Line {
  return { commands, output, text: plainText(output), exitCode, partial, sight, saysNothing: null };
}
