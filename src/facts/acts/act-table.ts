import type { Act } from '../calls/effect.ts';
import { type Found, found, type Invocation } from './invocation.ts';

/**
 * Programs separated by spaces; the subcommands that make the act, separated by commas; and a further condition.
 * In a subcommand `*` is any one word. An empty one matches whatever follows, and `.` matches no subcommand at all.
 */
export type Row = [programs: string, subcommands: string, when?: (invocation: Invocation) => boolean];

export type ActTable = Partial<Record<Act, Row[]>>;

interface Spelling {
  act: Act;
  path: string[];
  /** The first word of `path`, unless that is a wildcard: it rules out most spellings at once. */
  first: string | undefined;
  when: Row[2];
}

/** These run an installed program that is named in place of a subcommand, as in `yarn wrangler deploy`. */
const RUNS_BINARIES = new Set(['yarn', 'pnpm', 'bun']);

export const given =
  (...flags: string[]) =>
  ({ has }: Invocation): boolean =>
    has(...flags);

export const without =
  (...flags: string[]) =>
  ({ has }: Invocation): boolean =>
    !has(...flags);

/** Indexes a table by program, and gives the function that looks a command up in it. */
export function lookUpIn(table: ActTable): (invocation: Invocation) => Found[] {
  let index: Map<string, Spelling[]> | undefined;
  return (invocation) => {
    index ??= byProgram(table);
    const { command, words } = invocation;
    const ofBinary = RUNS_BINARIES.has(command.program) && index.get(words[0] ?? '');
    if (ofBinary) return spelledBy({ ...invocation, words: words.slice(1) }, ofBinary);
    const spellings = index.get(command.program);
    return spellings ? spelledBy(invocation, spellings) : [];
  };
}

function byProgram(table: ActTable): Map<string, Spelling[]> {
  const index = new Map<string, Spelling[]>();
  for (const [act, rows] of Object.entries(table) as [Act, Row[]][]) {
    for (const [programs, subcommands, when] of rows) {
      const spellings = subcommands.split(', ').map((subcommand) => spellingOf(act, subcommand, when));
      for (const program of programs.split(' ')) index.set(program, index.get(program)?.concat(spellings) ?? spellings);
    }
  }
  return index;
}

function spellingOf(act: Act, subcommand: string, when: Row[2]): Spelling {
  const path = subcommand ? subcommand.split(' ') : [];
  return { act, when, path, first: path[0] === '*' || path[0] === '.' ? undefined : path[0] };
}

function spelledBy(invocation: Invocation, spellings: Spelling[]): Found[] {
  const { words } = invocation;
  const subcommand = words[0];
  const acts: Found[] = [];
  for (const { act, path, when } of spellings.filter(({ first }) => first === undefined || first === subcommand)) {
    if (startsWith(words, path) && (when?.(invocation) ?? true)) acts.push(found(act, words.slice(path.length)));
  }
  return acts;
}

function startsWith(words: string[], path: string[]): boolean {
  if (path[0] === '.') return words.length === 0 || (words.length === 1 && words[0] === '.');
  return path.every((word, index) => word === words[index] || (word === '*' && index < words.length));
}
