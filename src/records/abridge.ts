// A command is kept so that a policy can be tried on it, but the text that it carries is source or prose.
import { DATABASE_CLIENTS } from '../facts/acts/programs.ts';
import { isData } from '../facts/policy/command-pattern.ts';
import { names } from '../shell/arguments.ts';
import type { Command } from '../shell/command.ts';
import { spellsPassword, withoutPassword } from './passwords.ts';

export const WITHHELD = '…';

const LONGEST_WORD = 200;
const PRINTERS = new Set(names('echo printf write-output write-host set-content add-content out-file'));
const INTERPRETER =
  /^(?:python[\d.]*|py|node|bun|deno|tsx|ruby|perl|php|lua|Rscript|osascript|pwsh|powershell|\w{0,2}sh)$/;
const SCRIPT_FLAG = /^(?:-[a-z0-9]{0,4}[ceEpr]|--eval|--print|-[Cc]ommand|eval)$/;
const STREAM_EDITOR = /^(?:g?sed|g?awk|sd)$/;
const EDITING_SCRIPT = /[{(]|^(?:[\d,$]*|\/.*\/)(?:[sy][^\w\s.-]|[aic]\\)|^[\d$]+[aic]/;
const PAYLOAD_NAMES = 'message|title|body|notes|description|data(?:-\\w+)?|json|post-data|from-literal';
const PAYLOAD_FLAG = new RegExp(`^--(?:${PAYLOAD_NAMES})$`);
const JOINED_PAYLOAD = new RegExp(`^(?:--)?(?:${PAYLOAD_NAMES})=`);
const SHORT_PAYLOAD_FLAGS = new Map([
  ['gh', /^-[bt]$/],
  ['glab', /^-[dt]$/],
  ['curl', /^-d$/],
]);

/** The arguments with `WITHHELD` in place of text. `kept` are known to be paths or filters, spaces and all. */
export function abridgedArguments(command: Command, kept: ReadonlySet<string>): string[] {
  const { program, args } = command;
  if (PRINTERS.has(program.toLowerCase())) return args.length > 0 ? [WITHHELD] : [];
  return args.map((arg, index) => {
    if (kept.has(arg) && !isLong(arg)) return arg;
    const flag = JOINED_PAYLOAD.exec(arg)?.[0] ?? (program === 'git' ? /^-a?m(?=..)/.exec(arg)?.[0] : undefined);
    if (flag) return flag + WITHHELD;
    return carriesText(command, index) ? WITHHELD : withoutPassword(arg, WITHHELD);
  });
}

function carriesText(command: Command, index: number): boolean {
  const { program, args } = command;
  const [before = '', arg = ''] = [args[index - 1], args[index]];
  if (isLong(arg)) return true;
  if (PAYLOAD_FLAG.test(before) || SHORT_PAYLOAD_FLAGS.get(program)?.test(before))
    return !/^[@-]/.test(arg) || /\s/.test(arg);
  if (INTERPRETER.test(program) && SCRIPT_FLAG.test(before)) return true;
  if (STREAM_EDITOR.test(program) && (EDITING_SCRIPT.test(arg) || (program === 'sd' && index < 2))) return true;
  return isData(command, index) && (hasSubcommands(program) || /[\s(){};=|]/.test(arg));
}

const hasSubcommands = (program: string): boolean => /^(?:git|gh|glab)$/.test(program);
const isLong = (word: string): boolean => word.length > LONGEST_WORD || word.includes('\n');

export const abridgedWord = (word: string): string => (isLong(word) || /\s/.test(word) ? WITHHELD : word);
export const abridgedValue = (value: string): string => withoutPassword(abridgedWord(value), WITHHELD);

/** One statement that a database client is fed is its command, as after `-c`. More is a script. */
export function abridgedInput({ program, stdin }: Command): string | null {
  if (stdin === null) return null;
  return DATABASE_CLIENTS.has(program) && !isLong(stdin.trim()) ? stdin.trim() : WITHHELD;
}

/** Whether a pattern that does not pick what is left of a command may have been meant for what is gone. */
export function mayMeanWithheld(source: string, command: Command): boolean {
  const { program, args, stdin, text } = command;
  if (mayLackName(command) && spellsPassword(source)) return true;
  if (stdin === WITHHELD && DATABASE_CLIENTS.has(program)) return true;
  if (!text.includes(WITHHELD)) return false;
  if (DATABASE_CLIENTS.has(program)) return true;
  const wanted = new Set(wordsIn(source.replace(/\\[a-z]/gi, ' ')));
  const name = hasSubcommands(program) ? `${program} ${args[0]}` : program;
  // With no wildcard, a pattern reaches the gap only by spelling out what stands before it.
  const lead = /[*+]/.test(source) ? name : text.slice(0, text.indexOf(WITHHELD));
  return wordsIn(lead).every((word) => wanted.has(word));
}

/** Whether a gap may stand for a name that looked like a password, such as that of a cluster or an instance. */
function mayLackName(command: Command): boolean {
  const { program, args, env } = command;
  if (Object.values(env).some((value) => value.endsWith(WITHHELD))) return true;
  if (PRINTERS.has(program.toLowerCase())) return false;
  return args.some((arg, index) => arg.endsWith(WITHHELD) && !carriesText(command, index));
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z]+/g) ?? [];
