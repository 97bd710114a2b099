import { names } from './arguments.ts';

/** What a `find` command selects, and what it does with that. */
export interface Find {
  /** Globs for what it selects, such as `src/**` followed by the name that it asks for. */
  paths: string[];
  deletes: boolean;
  /** The commands of `-exec`, with `{}` still in them. */
  commands: string[][];
}

export const EXECUTES = names('-exec -execdir -ok -okdir');
const NAME_TESTS = names('-name -iname -path -ipath -wholename');
/** The single letters are the types of links, sockets and pipes. */
const NARROWS =
  /^(?:-(?:[acm](?:time|min)|newer\w*|empty|size|i?regex|user|group|perm|xtype|i?lname|inum|samefile)|[lsp])$/;
const MAX_PATHS = 16;

export function readFind(args: readonly string[]): Find {
  const words = args.filter((word) => !/^-[HLPE]$/.test(word));
  const firstTest = words.findIndex((word) => /^[-(!]/.test(word));
  const roots = firstTest < 0 ? words : words.slice(0, firstTest);
  const { tests, commands } = splitExpression(args.slice(args.length - words.length + roots.length));
  const paths = (roots.length > 0 ? roots : ['.']).slice(0, MAX_PATHS).flatMap((root) => selected(root, tests));
  return { paths, deletes: tests.includes('-delete'), commands };
}

function splitExpression(words: readonly string[]): { tests: string[]; commands: string[][] } {
  const tests: string[] = [];
  const commands: string[][] = [];
  let current = tests;
  for (const word of words) {
    if (current === tests && EXECUTES.includes(word)) {
      current = [];
      commands.push(current);
    } else if (current !== tests && (word === ';' || word === '+')) current = tests;
    else current.push(word);
  }
  return { tests, commands };
}

function selected(root: string, tests: string[]): string[] {
  const wanted = tests.filter((_, index) => isWantedName(tests, index)).slice(0, MAX_PATHS);
  if (wanted.length > 0) return wanted.map((name) => `${root}/**/${name.replace(/^[.*]\//, '')}`);
  return [tests.some((test) => NARROWS.test(test)) ? `${root}/**/*` : `${root}/*`];
}

/** `-name x -prune -o …` names what is left out, but `-name x -prune -exec …` what is selected. */
function isWantedName(tests: string[], index: number): boolean {
  if (!NAME_TESTS.includes(tests[index - 1] ?? '')) return false;
  const negated = tests[index - 2] === '!' || tests[index - 2] === '-not';
  return !negated && !(tests[index + 1] === '-prune' && tests[index + 2] === '-o');
}
