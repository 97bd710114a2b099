import type { Invocation } from './invocation.ts';

const DRY_RUN_FLAG = /^-{1,2}D?(?:dry-?run|dry|no-?op|what-?if|preview-only)(?:=(?!false|none|0).*)?$/i;
const HELP_FLAG = /^--?help$/;
const DRY_RUN_VARIABLE = /(?:^|_)dry_?run$/i;
const SWITCHED_ON = /^(?:1|true|yes|on)$/i;

/** A dry run or a request for help, in the spellings that programs share. */
export function isRehearsal({ command: { args }, env, words }: Invocation): boolean {
  if (args.some((arg) => DRY_RUN_FLAG.test(arg) || HELP_FLAG.test(arg))) return true;
  // `-h` with a value after it is a host.
  if (args.at(-1) === '-h' || words[0] === 'help' || (args.length === 1 && args[0] === '--version')) return true;
  const assignments = [...Object.entries(env), ...words.map((word) => word.split('=', 2))];
  return assignments.some(([name = '', value = '']) => DRY_RUN_VARIABLE.test(name) && SWITCHED_ON.test(value));
}
