import { NO_SETTINGS } from '../../shell/command.ts';
import { type Invocation, variablesOf } from './invocation.ts';

const DRY_RUN_FLAG = /^-{1,2}D?(?:dry-?run|dry|no-?op|what-?if|preview-only|just-print)(?:=(?!false|none|0).*)?$/i;
const HELP_FLAG = /^--?help$/;
const DRY_RUN_VARIABLE = /(?:^|_)dry_?run$/i;
const SWITCHED_ON = /^(?:1|true|yes|on)$/i;

/** A dry run or a request for help, in the spellings that programs share. */
export function isRehearsal(invocation: Invocation): boolean {
  const { program, args, text } = invocation.command;
  if (args.some(asksForRehearsal)) return true;
  // `-h` with a value after it is a host.
  const last = args[args.length - 1];
  if (last === '-h' || (args.length === 1 && last === '--version')) return true;
  if (invocation.words[0] === 'help' || (program === 'aws' && last === 'help')) return true;
  if (invocation.env === NO_SETTINGS && !text.includes('=')) return false;
  return variablesOf(invocation).some(
    ([name = '', value = '']) => DRY_RUN_VARIABLE.test(name) && SWITCHED_ON.test(value),
  );
}

function asksForRehearsal(arg: string): boolean {
  return arg[0] === '-' && arg.length >= '-dry'.length && (DRY_RUN_FLAG.test(arg) || HELP_FLAG.test(arg));
}
