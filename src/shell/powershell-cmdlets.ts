// The common cmdlets, each as the POSIX command that does the same, so that the facts need to know only one shell.
import { posix } from 'node:path';
import { names } from './arguments.ts';
import type { Command } from './command.ts';

export interface Equivalent {
  words: string[];
  redirect?: Command['redirects'][number];
  stdin?: string;
}

interface Parameters {
  operands: string[];
  /** Names are in lower case, and may have been shortened to any prefix. */
  has(name: string): boolean;
  value(...names: string[]): string | undefined;
}

/** Every other parameter is taken to be a switch. */
const VALUED = names(`path literalpath filepath destination newname name value itemtype type encoding filter include
  exclude pattern context first last skip tail head totalcount variable width inputobject object separator seconds
  milliseconds foregroundcolor backgroundcolor erroraction ea errorvariable warningaction`);
const SHORT_SWITCHES = /^(?:r|f|fo|rf|fr|p)$/;
const PATHS = ['path', 'literalpath', 'filepath'];

function parametersOf(args: string[]): Parameters {
  const given: { name: string; value?: string }[] = [];
  const operands: string[] = [];
  // A list is one value, however it is spaced.
  const words = args.join('\0').replaceAll(',\0', ',').split('\0', args.length);
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? '';
    const [, written, attached] = /^-([a-z]+)(?::(.*))?$/i.exec(word) ?? [];
    const name = written?.toLowerCase();
    if (name === undefined) operands.push(word);
    else if (attached?.toLowerCase() !== '$false') {
      const isValued = !SHORT_SWITCHES.test(name) && VALUED.some((each) => each.startsWith(name));
      given.push({ name, value: attached ?? (isValued ? words[++index] : undefined) });
    }
  }
  return {
    operands,
    has: (full) => given.some(({ name }) => full.startsWith(name)),
    value: (...full) => given.find(({ name, value }) => value && full.some((each) => each.startsWith(name)))?.value,
  };
}

export const slashed = (path: string) => path.replaceAll('\\', '/');
const listOf = (paths: string | undefined) => (paths ? slashed(paths).split(',') : []);
const flag = (isGiven: boolean, name: string) => (isGiven ? [name] : []);

/** The path, and the second parameter of a cmdlet that has one: each by name, or else by position. */
function pairOf({ operands, value }: Parameters, second: string): [string | undefined, string | undefined] {
  const named = value(...PATHS);
  return [named ?? operands[0], value(second) ?? operands[named ? 0 : 1]];
}

const pathsOf = (parameters: Parameters) => listOf(pairOf(parameters, '')[0]);

function writing(target: string | undefined, append: boolean, stdin?: string): Equivalent {
  const redirect = { mode: append ? 'append' : 'write', fd: 1, target: slashed(target ?? '$path') } as const;
  return { words: ['cat'], redirect, stdin };
}

function transfer(program: string, parameters: Parameters): string[] {
  const [from, to = '.'] = pairOf(parameters, 'destination');
  return [program, ...flag(parameters.has('recurse'), '-r'), ...(from ? listOf(from) : ['$input']), slashed(to)];
}

function rename(parameters: Parameters): string[] {
  const [from = '$input', to = '$name'] = pairOf(parameters, 'newname').map((path) => path && slashed(path));
  return ['mv', from, to.includes('/') ? to : posix.join(posix.dirname(from), to)];
}

/** `/s` and `/q` are how `cmd` spells its switches. */
function remove(parameters: Parameters): string[] {
  const { operands, has, value } = parameters;
  const paths = [value(...PATHS), ...operands].filter((path) => !/^\/[a-z]$/i.test(path ?? '')).flatMap(listOf);
  const filter = value('filter', 'include');
  if (filter) return ['rm', ...paths.map((path) => `${path.replace(/\/\*$/, '')}/${filter}`)];
  const recursive = has('recurse') || has('rf') || operands.some((word) => /^\/s$/i.test(word));
  return ['rm', ...flag(recursive, '-r'), ...flag(has('force'), '-f'), ...paths];
}

function create(parameters: Parameters): string[] | Equivalent {
  const { value } = parameters;
  const paths = pathsOf(parameters);
  const name = value('name');
  const targets = name ? [posix.join(paths[0] ?? '.', slashed(name))] : paths;
  if (/^d/i.test(value('itemtype', 'type') ?? '')) return ['mkdir', '-p', ...targets];
  return value('value') === undefined ? ['touch', ...targets] : writing(targets[0], false, value('value'));
}

function lines(first: string | undefined, last: string | undefined): string[] | undefined {
  if (first) return ['head', '-n', first];
  return last ? ['tail', '-n', last] : undefined;
}

function search({ operands, has, value }: Parameters): string[] {
  const named = value('pattern');
  const files = listOf(value('path', 'literalpath') ?? operands[named ? 0 : 1]);
  const flags = [...flag(has('notmatch'), '-v'), ...flag(has('quiet'), '-q')];
  return ['grep', ...flags, '-iE', (named ?? operands[0] ?? '').replaceAll(',', '|'), ...files];
}

function content(append: boolean, parameters: Parameters): Equivalent {
  const [path, text] = pairOf(parameters, 'value');
  return writing(path, append || parameters.has('append'), text ?? parameters.value('inputobject'));
}

const CMDLETS: Record<string, (parameters: Parameters) => string[] | Equivalent | undefined> = {
  'write-host write-output write echo': ({ operands, value }) => ['echo', value('object') ?? operands.join(' ')],
  'set-location sl cd chdir': (p) => ['cd', ...pathsOf(p)],
  'push-location pushd': (p) => ['pushd', ...pathsOf(p)],
  'pop-location popd': () => ['popd'],
  'start-sleep': () => ['sleep'],
  'get-childitem gci dir ls': (p) => ['ls', ...pathsOf(p)],
  'get-content gc cat type': (p) => [
    ...(lines(p.value('totalcount', 'head', 'first'), p.value('tail', 'last')) ?? ['cat']),
    ...pathsOf(p),
  ],
  'select-object select': ({ value }) => lines(value('first'), value('last')),
  'select-string sls': search,
  'tee-object tee': (p) => ['tee', ...flag(p.has('append'), '-a'), ...pathsOf(p)],
  'out-host': () => ['cat'],
  'out-null': () => writing('/dev/null', false),
  'set-content out-file': (p) => content(false, p),
  'clear-content clc': (p) => ['truncate', '-s', '0', ...pathsOf(p)],
  'add-content ac': (p) => content(true, p),
  'new-item ni': create,
  'mkdir md': (p) => ['mkdir', '-p', ...pathsOf(p)],
  'copy-item copy cpi cp': (p) => transfer('cp', p),
  'move-item move mi mv': (p) => transfer('mv', p),
  'rename-item ren rni': rename,
  'remove-item ri rm del erase rd rmdir': remove,
};

const BY_NAME = new Map(Object.entries(CMDLETS).flatMap(([all, read]) => names(all).map((name) => [name, read])));
const VERB_NOUN = /^(?:invoke|get|set|new|test|out|write|format|select|where|foreach|sort|measure|start|stop)-\w+$/i;
const FILTER_ALIASES = new Set(names('% ? foreach where sort measure ft fl'));

/** A cmdlet sets no exit code. */
export function isCmdlet(name: string): boolean {
  return BY_NAME.has(name.toLowerCase()) || FILTER_ALIASES.has(name) || VERB_NOUN.test(name);
}

export function equivalentOf([name = '', ...args]: string[]): Equivalent | undefined {
  const read = BY_NAME.get(name.toLowerCase());
  if (!read) return undefined;
  const parameters = parametersOf(args);
  const found = parameters.has('whatif') ? [':'] : read(parameters);
  return Array.isArray(found) ? { words: found } : found;
}
