/** A command's arguments, read the way `getopt_long` reads them. Options are named with their dashes. */
export interface Arguments {
  /** What is neither an option nor an option's value, with all that follows `--`. */
  operands: string[];
  /** The operands that follow `--`; null where there is no `--`. */
  afterDashes: string[] | null;
  /** Whether any of these options is given. `-rf` gives `-r` and `-f`. */
  has(...names: string[]): boolean;
  /** The last value given to any of these options. */
  value(...names: string[]): string | undefined;
  values(...names: string[]): string[];
}

export interface ArgumentSyntax {
  /** The options that take a value, as in `['-m', '--message']`. `--name=value` needs no listing. */
  valued?: readonly string[];
  /** Short options whose value, if any, is the rest of the word, as in `sed -i.bak`. */
  attached?: readonly string[];
  /** Options end at the first operand, as they do before a subcommand or a wrapped command. */
  stopAtOperand?: boolean;
}

interface Option {
  name: string;
  value: string | undefined;
}

export function readArguments(args: readonly string[], syntax: ArgumentSyntax = {}): Arguments {
  const options: Option[] = [];
  const operands: string[] = [];
  let index = 0;
  for (; index < args.length; index++) {
    const word = args[index] ?? '';
    const isOption = word.length > 1 && word.startsWith('-');
    if (word === '--' || (!isOption && syntax.stopAtOperand)) break;
    if (!isOption) operands.push(word);
    else if (readOption(word, args[index + 1], syntax, options)) index++;
  }
  const afterDashes = index < args.length && args[index] === '--' ? args.slice(index + 1) : null;
  return {
    operands: index < args.length ? operands.concat(afterDashes ?? args.slice(index)) : operands,
    afterDashes,
    has: (...names) => isGiven(options, names),
    value: (...names) => valuesOf(options, names).at(-1),
    values: (...names) => valuesOf(options, names),
  };
}

function isGiven(options: Option[], names: string[]): boolean {
  for (const { name } of options) if (names.includes(name)) return true;
  return false;
}

function valuesOf(options: Option[], names: string[]): string[] {
  const values: string[] = [];
  for (const { name, value } of options) if (value !== undefined && names.includes(name)) values.push(value);
  return values;
}

/** Adds the options in one word, and says whether the last of them took the next word as its value. */
function readOption(word: string, next: string | undefined, syntax: ArgumentSyntax, options: Option[]): boolean {
  if (syntax.valued?.includes(word)) {
    options.push({ name: word, value: next });
    return true;
  }
  if (!word.startsWith('--')) return readShortOptions(word, next, syntax, options);
  const equals = word.indexOf('=');
  options.push(
    equals < 0 ? { name: word, value: undefined } : { name: word.slice(0, equals), value: word.slice(equals + 1) },
  );
  return false;
}

/** No program combines more, and the limit keeps a long text that starts with a dash cheap. */
const MAX_COMBINED = 32;

function readShortOptions(word: string, next: string | undefined, syntax: ArgumentSyntax, options: Option[]): boolean {
  for (let at = 1; at < Math.min(word.length, MAX_COMBINED); at++) {
    const name = `-${word[at]}`;
    const valued = syntax.valued?.includes(name) ?? false;
    if (valued || syntax.attached?.includes(name)) {
      const rest = word.slice(at + 1);
      const takesNext = valued && rest === '';
      options.push({ name, value: takesNext ? next : rest });
      return takesNext;
    }
    options.push({ name, value: undefined });
  }
  return false;
}

/** A list of names, written with spaces between them. */
export function names(list: string): string[] {
  return list.trim().split(/\s+/);
}
