import { type Invocation, variablesOf } from './invocation.ts';

const DRY_RUN_FLAG = /^-{1,2}D?(?:dry-?run|dry|no-?op|what-?if|preview-only)(?:=(?!false|none|0).*)?$/i;
const HELP_FLAG = /^--?help$/;
const DRY_RUN_VARIABLE = /(?:^|_)dry_?run$/i;
const SWITCHED_ON = /^(?:1|true|yes|on)$/i;

/** A dry run or a request for help, in the spellings that programs share. */
export function isRehearsal(invocation: Invocation): boolean {
  const { args } = invocation.command;
  if (args.some((arg) => arg[0] === '-' && (DRY_RUN_FLAG.test(arg) || HELP_FLAG.test(arg)))) return true;
  // `-h` with a value after it is a host.
  if (args.at(-1) === '-h' || invocation.words[0] === 'help' || (args.length === 1 && args[0] === '--version'))
    return true;
  if (Object.keys(invocation.env).length === 0 && !invocation.command.text.includes('=')) return false;
  return variablesOf(invocation).some(
    ([name = '', value = '']) => DRY_RUN_VARIABLE.test(name) && SWITCHED_ON.test(value),
  );
}
