import { names } from './arguments.ts';
import type { Command } from './command.ts';
import { LIMITS } from './limits.ts';

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', '\\': '\\' };
const PLACEHOLDER = /%[sbd]/g;

/** What a command prints, where the line alone decides that. */
export function printedBy({ program, args, stdin }: Command): string | null {
  if (program === ':' || program === 'true' || (program === 'cat' && args.length === 1 && args[0] === '/dev/null'))
    return '';
  if (program === 'echo') return echoed(args);
  if (program === 'printf') return formatted(args[0] === '--' ? args.slice(1) : args);
  if (program === 'tee' || (program === 'cat' && args.every((arg) => arg === '-'))) return stdin;
  return null;
}

function echoed(args: string[]): string {
  const flags = /^-[neE]+$/.test(args[0] ?? '') ? (args[0] ?? '') : '';
  const text = args.slice(flags ? 1 : 0).join(' ');
  return (flags.includes('e') ? unescaped(text) : text) + (flags.includes('n') ? '' : '\n');
}

function formatted([format = '', ...values]: string[]): string | null {
  if (format.length * values.length > LIMITS.length) return null;
  const template = unescaped(format);
  let used = 0;
  let text = '';
  // The format repeats until the values are used up.
  do text += template.replace(PLACEHOLDER, () => values[used++] ?? '');
  while (used > 0 && used < values.length);
  return text;
}

function unescaped(text: string): string {
  return text.replace(/\\([nt\\])/g, (_, letter: string) => ESCAPES[letter] ?? letter);
}

const STEADY = new Set(
  names(
    'cd pushd popd echo printf export set unset true : pwd sleep date mkdir mktemp tail head tee wc sort uniq tr cut',
  ),
);

/** Whether a program all but never fails, and complains by name when it does. */
export function isSteady(program: string): boolean {
  return STEADY.has(program);
}
