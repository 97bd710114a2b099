import { append } from '../../input/group.ts';
import { lazily, weaklyMemoized } from '../../input/memo.ts';
import type { Act } from '../calls/effect.ts';
import { type ActSource, type Found, found, type Invocation, type Row } from './invocation.ts';

export type ActTable = Partial<Record<Act, Row[]>>;

interface Spelling {
  act: Act;
  path: string[];
  /** The first word of `path`, unless that is a wildcard: it rules out most spellings at once. */
  first: string | undefined;
  when: Row[2];
}

/** These run an installed program that is named in place of a subcommand, as in `yarn wrangler deploy`. */
export const RUNS_BINARIES = new Set(['yarn', 'pnpm', 'bun']);

export const given =
  (...flags: string[]) =>
  ({ has }: Invocation): boolean =>
    has(...flags);

export const without =
  (...flags: string[]) =>
  ({ has }: Invocation): boolean =>
    !has(...flags);

export const anyWord = (pattern: RegExp) => (invocation: Invocation) =>
  invocation.words.some((word) => pattern.test(word));

/** Looks commands up in a table, which is indexed by program on first use. */
export function lookUpIn(table: ActTable): ActSource {
  const index = lazily(() => byProgram(table));
  return {
    rows: Object.values(table).flat(),
    actsOf(invocation) {
      const { command, words } = invocation;
      const ofBinary = RUNS_BINARIES.has(command.program) && index().get(words[0] ?? '');
      if (ofBinary) return spelledBy({ ...invocation, words: words.slice(1) }, spellingsOf(ofBinary));
      const rows = index().get(command.program);
      return rows ? spelledBy(invocation, spellingsOf(rows)) : [];
    },
  };
}

function byProgram(table: ActTable): Map<string, [Act, Row][]> {
  const index = new Map<string, [Act, Row][]>();
  for (const act of Object.keys(table) as Act[])
    for (const row of table[act] ?? []) for (const program of row[0].split(' ')) append(index, program, [act, row]);
  return index;
}

/** A program's rows are spelled out when it is first met. */
const spellingsOf = weaklyMemoized((rows: [Act, Row][]) =>
  rows.flatMap(([act, [, subcommands, when]]) => subcommands.split(', ').map((each) => spellingOf(act, each, when))),
);

function spellingOf(act: Act, subcommand: string, when: Row[2]): Spelling {
  const path = subcommand ? subcommand.split(' ') : [];
  return { act, when, path, first: path[0] === '*' || path[0] === '.' ? undefined : path[0] };
}

function spelledBy(invocation: Invocation, spellings: Spelling[]): Found[] {
  const { words } = invocation;
  const subcommand = words[0];
  const acts: Found[] = [];
  for (let index = 0; index < spellings.length; index++) {
    const spelling = spellings[index] as Spelling;
    if (spelling.first !== undefined && spelling.first !== subcommand) continue;
    const { act, path, when } = spelling;
    if (startsWith(words, path) && (when?.(invocation) ?? true)) acts.push(found(act, words.slice(path.length)));
  }
  return acts;
}

function startsWith(words: string[], path: string[]): boolean {
  if (path[0] === '.') return words.length === 0 || (words.length === 1 && words[0] === '.');
  return path.every((word, index) => word === words[index] || (word === '*' && index < words.length));
}
