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

/** The options that were given, in order, and beside each its value. */
interface Options {
  given: string[];
  values: (string | undefined)[];
}

const NO_SYNTAX: ArgumentSyntax = {};

export function readArguments(args: readonly string[], syntax = NO_SYNTAX): Arguments {
  const options: Options = { given: [], values: [] };
  const operands: string[] = [];
  const { length } = args;
  let afterDashes: string[] | null = null;
  let index = 0;
  for (; index < length; index++) {
    const word = args[index] as string;
    if (!isOption(word)) {
      if (syntax.stopAtOperand) break;
      operands.push(word);
    } else if (word === '--') {
      afterDashes = args.slice(index + 1);
      break;
    } else if (readOption(word, args[index + 1], syntax, options)) index++;
  }
  return {
    operands: index < length ? operands.concat(afterDashes ?? args.slice(index)) : operands,
    afterDashes,
    has: (...names) => isGiven(options, names),
    value: (...names) => valuesOf(options, names).pop(),
    values: (...names) => valuesOf(options, names),
  };
}

/** `--` counts as one, and `-` does not. */
export function isOption(word: string): boolean {
  return word[0] === '-' && word.length > 1;
}

/** `operands[0]`, for which most commands need no reading. */
export function firstOperand(args: readonly string[], syntax?: ArgumentSyntax): string | undefined {
  const first = args[0];
  return first !== undefined && isOption(first) ? readArguments(args, syntax).operands[0] : first;
}

function isGiven({ given }: Options, names: string[]): boolean {
  for (let at = 0; at < given.length; at++) if (names.includes(given[at] as string)) return true;
  return false;
}

function valuesOf({ given, values }: Options, names: string[]): string[] {
  const found: string[] = [];
  for (let at = 0; at < given.length; at++) {
    const value = values[at];
    if (value !== undefined && names.includes(given[at] as string)) found.push(value);
  }
  return found;
}

function add(options: Options, name: string, value?: string): void {
  options.given.push(name);
  options.values.push(value);
}

/** Adds the options in one word, and says whether the last of them took the next word as its value. */
function readOption(word: string, next: string | undefined, syntax: ArgumentSyntax, options: Options): boolean {
  if (syntax.valued?.includes(word)) {
    add(options, word, next);
    return true;
  }
  if (word[1] !== '-') return readShortOptions(word, next, syntax, options);
  const equals = word.indexOf('=');
  if (equals < 0) add(options, word);
  else add(options, word.slice(0, equals), word.slice(equals + 1));
  return false;
}

/** No program combines more, and the limit keeps a long text that starts with a dash cheap. */
const MAX_COMBINED = 32;

function readShortOptions(word: string, next: string | undefined, syntax: ArgumentSyntax, options: Options): boolean {
  for (let at = 1; at < word.length && at < MAX_COMBINED; at++) {
    const name = `-${word[at]}`;
    const valued = syntax.valued?.includes(name) ?? false;
    if (valued || syntax.attached?.includes(name)) {
      const rest = word.slice(at + 1);
      const takesNext = valued && rest === '';
      add(options, name, takesNext ? next : rest);
      return takesNext;
    }
    add(options, name);
  }
  return false;
}

/** A list of names, written with spaces between them. */
export function names(list: string): string[] {
  return list.trim().split(/\s+/);
}
