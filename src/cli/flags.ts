import { parseArgs } from 'node:util';
import { InputError } from '../input/diagnostic.ts';
import { suggest } from '../input/suggest.ts';
import type { Flag } from './command.ts';

type ValueOf<F extends Flag> = F extends { multiple: true } ? string[] : F extends { value: string } ? string : boolean;

export type FlagValues<Flags extends Record<string, Flag>> = { [Name in keyof Flags]?: ValueOf<Flags[Name]> };

export interface Arguments<Flags extends Record<string, Flag>> {
  values: FlagValues<Flags>;
  operands: string[];
  /** The first thing that is wrong with them. The rest is still read, so that it can be reported in the right format. */
  fault: InputError | null;
}

export function readArguments<Flags extends Record<string, Flag>>(args: string[], flags: Flags): Arguments<Flags> {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, multiple = false, short }]) => [
      name,
      { type: value ? ('string' as const) : ('boolean' as const), multiple, ...(short && { short }) },
    ]),
  );
  const { values, positionals, tokens } = parseArgs({
    args,
    options,
    strict: false,
    allowPositionals: true,
    tokens: true,
  });
  const [problem] = tokens.flatMap((token) => (token.kind === 'option' ? (problemWith(token, flags) ?? []) : []));
  return {
    values: values as FlagValues<Flags>,
    operands: positionals,
    fault: problem ? new InputError(problem) : null,
  };
}

function problemWith(
  token: { name: string; rawName: string; value?: string },
  flags: Record<string, Flag>,
): string | null {
  const { name, rawName, value } = token;
  const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
  if (!flag)
    return `Unknown option ${rawName}. ${suggest(
      rawName,
      Object.keys(flags).map((known) => `--${known}`),
    )}`;
  if (!flag.value) return value === undefined ? null : `${rawName} takes no value. Give it alone, or leave it out.`;
  return value && !value.startsWith('--') ? null : `${rawName} needs a value: ${rawName} <${flag.value}>.`;
}

/** Reads a value that must be one of a few words. */
export function oneOf<Word extends string>(what: string, typed: string, words: readonly Word[]): Word {
  const word = words.find((candidate) => candidate === typed.toLowerCase());
  if (!word) throw new InputError(`Unknown ${what} "${typed}". ${suggest(typed, words)}`);
  return word;
}
