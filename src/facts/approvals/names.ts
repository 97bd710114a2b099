import type { Command } from '../../shell/command.ts';
import { isLockFile } from '../calls/package-files.ts';
import { lowerCased } from './words.ts';

const LONGEST_NAME = 300;
const SHORTEST_STEM = 3;
const INTERPRETER = /^(?:(?:ba|z)?sh|python[\d.]*|node|tsx|ruby|perl|php)$/;
const TASK_RUNNER = /^(?:npm|pnpm|yarn|bun|go|cargo|make|just|mix|rake|swift|dotnet|mvnw?|gradlew?)$/;
const PREFIX = /^(?:sudo|npx|bunx|\w+=.*)$/;

/** Matches `*` against any run of characters, in linear time. */
export function fitsGlob(glob: string, text: string): boolean {
  const [first = '', ...pieces] = glob.split('*');
  const last = pieces.pop() ?? '';
  let at = first.length;
  for (const piece of pieces) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.startsWith(first) && text.endsWith(last) && text.length - last.length >= at;
}

const README = /(?:^|\/)readme(?:\.\w+)?$/;
const CHANGELOG = /(?:^|\/)changelog(?:\.\w+)?$/;
const ALIASES = new Map<string, (path: string) => boolean>([
  ['lockfile', isLockFile],
  ['readme', (path) => README.test(path)],
  ['changelog', (path) => CHANGELOG.test(path)],
]);

/** Such a name can only be for a path that holds it letter for letter. */
function isLiteral(name: string): boolean {
  if (name[0] === '.' || name[0] === '/' || name[name.length - 1] === '/') return false;
  return name.length <= LONGEST_NAME && !name.includes('*') && !ALIASES.has(name);
}

/** Whether a name, as a person writes it, is the path, an ending of it, a folder that holds it or a glob that fits. */
export function namesPath(name: string, path: string): boolean {
  // In a long session each call meets hundreds of names, and nearly all are of other files.
  if (!path.includes(name) && isLiteral(name)) return false;
  const plain = name.slice(0, LONGEST_NAME).replace(/^\.\/|\/\*{0,2}$/g, '');
  const alias = ALIASES.get(plain);
  if (alias) return alias(path);
  if (plain.includes('*')) return fitsGlob(`*/${plain.replaceAll('**/', '*')}`, `/${path}`);
  if (name.startsWith('./')) return `${path}/`.startsWith(`${plain}/`);
  if (plain.startsWith('../')) return /^[/~]/.test(path) && `${path}/`.includes(`/${plain.replaceAll('../', '')}/`);
  if (plain.startsWith('/'))
    return `${path}/`.startsWith(`${plain}/`) || (path.includes('/') && plain.endsWith(`/${path}`));
  return `/${path}/`.includes(`/${plain}/`);
}

/** Whether a word is, roughly, one of those that a path or a command is made of. */
export function echoes(word: string, text: string): boolean {
  if (!text.includes(word.slice(0, SHORTEST_STEM))) return false;
  const stem = stemOf(word);
  return stem !== '' && text.includes(stem);
}

/** Empty where too little of the word is left to tell anything. */
export function stemOf(word: string): string {
  const stem = word.replace(/(?:ing|ed|es|s)$/, '');
  return stem.length < SHORTEST_STEM ? '' : stem;
}

/** What a build tool is told to do, as "build" in `npm run build`. Empty for any other program. */
export function taskOf({ program, args }: Command): string {
  return (TASK_RUNNER.test(program) && args[args[0] === 'run' ? 1 : 0]) || '';
}

/** A command also goes by its wrapper, its task, or the script that it runs. */
function isKnownAs(name: string, command: Command): boolean {
  const { wrappers, program, executable, args } = command;
  if (wrappers.includes(name) || (name !== '' && name === taskOf(command))) return true;
  const script = INTERPRETER.test(program) ? (args[0] ?? '') : executable;
  return name.includes('.') && `/${script.toLowerCase()}`.endsWith(`/${name.replace(/^\.\//, '')}`);
}

/** Whether a command is the one that the words give, perhaps with more arguments. */
export function namesCommand(words: string[], command: Command): boolean {
  const start = Math.max(
    0,
    words.findIndex((word) => !PREFIX.test(word)),
  );
  const program = words[start] ?? '';
  const args = words.slice(start + 1);
  const isProgram = program === command.program.toLowerCase() || program === command.executable.toLowerCase();
  if (!isProgram) return args.length === 0 && isKnownAs(program, command);
  const given = command.args.map(lowerCased);
  // A subcommand counts only in its place: `git log reset` is no reset.
  if (program === 'git' && /^[a-z]/.test(args[0] ?? '') && given[0] !== args[0]) return false;
  return args.every((arg) => given.includes(arg));
}
