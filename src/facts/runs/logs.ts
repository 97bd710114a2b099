// Logs go by their file name: the call that reads one often spells the path differently.
// Runs whose output went to a file, and the later calls that read it.

import type { Call } from '../../session/event.ts';
import type { Command } from '../../shell/command.ts';
import { fileNameOf } from '../../shell/paths.ts';
import type { Launch } from './commands/launch.ts';
import { withoutLineNumbers } from './output/text.ts';
import { outputFileOf, type Sight, sightThrough } from './sight.ts';

const READER = /^(?:cat|tail|head|e?grep|rg|sed|less|get-content)$/i;
const LOG_PATH = /(?<=\s)\/\S{1,300}\.(?:output|log)\b/g;

export interface LogRead {
  name: string;
  output: string;
  sight: Sight;
}

export function logsWrittenBy({ command }: Launch): string[] {
  const file = outputFileOf(command.pipedTo.at(-1) ?? command);
  if (file === null && !command.pipedTo.some(isTee)) return [];
  let files = file === null ? [] : [file];
  for (const { args } of command.pipedTo.filter(isTee)) files = files.concat(args);
  return files.filter((file) => file !== '/dev/null' && !file.startsWith('-')).map(fileNameOf);
}

const isTee = ({ program }: Command): boolean => program === 'tee';

/** A host that sends a command to the background says where its output goes. */
export function logsNamedBy({ status, output }: Call): string[] {
  return status === 'unfinished' ? (output.slice(0, 1000).match(LOG_PATH) ?? []).map(fileNameOf) : [];
}

export function logReadBy(call: Call, commands: Command[], logs: ReadonlyMap<string, unknown>): LogRead | null {
  const isLog = (name: string) => logs.has(name);
  if (call.action.kind === 'read') {
    const name = call.action.paths.map(fileNameOf).find(isLog);
    return name ? { name, output: withoutLineNumbers(call.output), sight: call.outputCut ? 'start' : 'end' } : null;
  }
  for (const command of commands.filter(({ program }) => READER.test(program))) {
    const name = command.args.map(fileNameOf).find(isLog);
    if (!name) continue;
    const reader = { ...command, args: command.args.filter((arg) => fileNameOf(arg) !== name) };
    return { name, output: call.output, sight: sightThrough([reader, ...command.pipedTo], call.output) };
  }
  return null;
}
