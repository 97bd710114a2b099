// Code that is given to Python, Node or Ruby on the command line, and the commands that it spells out.
import { names } from './arguments.ts';
import type { Command } from './command.ts';

export const INTERPRETERS = 'python python2 python3 py node bun tsx ruby';
const INTERPRETER_NAMES = new Set(names(INTERPRETERS));

export const isVersionedPython = (program: string): boolean =>
  program.length > 'python3'.length && program.startsWith('python3.');
export const isInterpreter = ({ program }: Command): boolean =>
  INTERPRETER_NAMES.has(program) || isVersionedPython(program);

const GIVES_CODE = names('-c -e -p --eval');

/** Empty where it is given none. */
export function codeGivenTo({ args, stdin }: Command): string {
  const flag = args.findIndex((arg) => GIVES_CODE.includes(arg));
  if (flag >= 0) return args[flag + 1] ?? '';
  return stdin !== null && (args[0] === '-' || args.every((arg) => arg.startsWith('-'))) ? stdin : '';
}

const quoted = (quote: string, stop: string) =>
  String.raw`${quote}[^${quote}\\${stop}]*(?:\\[^][^${quote}\\${stop}]*){0,10000}${quote}?`;
/** Strings and comments. They are matched first, so that code which is only quoted in them is passed over. */
export const NOT_CODE = [
  `(?:'{3}[^]*?(?:'{3}|$)|"{3}[^]*?(?:"{3}|$))`,
  quoted("'", '\\n'),
  quoted('"', '\\n'),
  quoted('`', ''),
  String.raw`(?<!\S)(?:#|//).*`,
].join('|');

const TEXT = String.raw`(?:'[^'\\\n]{0,2000}'|"[^"\\\n]{0,2000}"|\x60[^\x60\\$]{0,2000}\x60)`;
const LIST = String.raw`\[(?:\s*${TEXT},){0,50}\s*(?:${TEXT}\s*)?\]`;
const SUBPROCESS = String.raw`subprocess\.(?:run|call|check_call|check_output|Popen|getoutput)`;
const TAKES_LINE = String.raw`${SUBPROCESS}|os\.(?:system|popen)|(?<!\.)system|execSync`;
const TAKES_WORDS = String.raw`(?:${SUBPROCESS})\(|(?:spawnSync|execFileSync)\(\s*${TEXT},`;
/** Only options may follow. */
const LAST_WORD = String.raw`(?=\s*(?:\)|,(?!\s*['"*])))`;
const START = String.raw`\b(?:(?:${TAKES_LINE})\(\s*(?<line>${TEXT})|(?<words>(?:${TAKES_WORDS})\s*${LIST}))${LAST_WORD}`;
/** With any of these, code that ends well may have passed over a call, or made it to a stand-in. */
const DETOUR = String.raw`\b(?:if|unless|case|for|while|do|try|rescue|def|function|class|lambda|and|or|exit|quit|mock|env|environ)\b|=>|&&|\|\||\?`;
const START_OR_DETOUR = new RegExp(`${NOT_CODE}|${START}|(?<detour>${DETOUR})`, 'g');
const TEXTS = new RegExp(TEXT, 'g');
const MAY_START = /subprocess|system\(|popen\(|(?:exec|execFile|spawn)Sync\(/;

/** The shell lines that code starts, where all their words are literals. */
export function linesStartedBy(code: string): { lines: string[]; isStraight: boolean } {
  const steps = MAY_START.test(code) ? Array.from(code.matchAll(START_OR_DETOUR), ({ groups }) => groups ?? {}) : [];
  const lines = steps.flatMap(
    ({ line, words }) => line?.slice(1, -1) ?? words?.match(TEXTS)?.map(asWord).join(' ') ?? [],
  );
  return { lines, isStraight: !steps.some(({ detour }) => detour) };
}

const asWord = (literal: string): string => `'${literal.slice(1, -1).replaceAll("'", `'\\''`)}'`;
