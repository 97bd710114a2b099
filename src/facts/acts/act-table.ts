import type { Command } from '../../shell/command.ts';
import type { Act } from '../calls/effect.ts';
import { type ActSource, type Found, found, type Invocation } from './invocation.ts';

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

/** A program's rows, which are spelled out when it is first met. */
interface Entry {
  rows: [Act, Row][];
  spellings: Spelling[] | null;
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

export const anyWord = (pattern: RegExp) => (invocation: Invocation) =>
  invocation.words.some((word) => pattern.test(word));

/** Looks commands up in a table, which is indexed by program on first use. */
export function lookUpIn(table: ActTable): ActSource {
  let index: Map<string, Entry> | undefined;
  return {
    concerns({ program, args }) {
      index ??= byProgram(table);
      const entry = index.get(program);
      if (entry && maySpell(args, spellingsOf(entry))) return true;
      return RUNS_BINARIES.has(program) && (isLedByOption(args) || index.has(args[0] ?? ''));
    },
    actsOf(invocation) {
      index ??= byProgram(table);
      const { command, words } = invocation;
      const ofBinary = RUNS_BINARIES.has(command.program) && index.get(words[0] ?? '');
      if (ofBinary) return spelledBy({ ...invocation, words: words.slice(1) }, spellingsOf(ofBinary));
      const entry = index.get(command.program);
      return entry ? spelledBy(invocation, spellingsOf(entry)) : [];
    },
  };
}

function byProgram(table: ActTable): Map<string, Entry> {
  const index = new Map<string, Entry>();
  for (const act of Object.keys(table) as Act[]) {
    for (const row of table[act] ?? []) {
      for (const program of row[0].split(' ')) {
        const entry = index.get(program);
        if (entry) entry.rows.push([act, row]);
        else index.set(program, { rows: [[act, row]], spellings: null });
      }
    }
  }
  return index;
}

function spellingsOf(entry: Entry): Spelling[] {
  entry.spellings ??= entry.rows.flatMap(([act, [, subcommands, when]]) =>
    subcommands.split(', ').map((subcommand) => spellingOf(act, subcommand, when)),
  );
  return entry.spellings;
}

/** Only then may the subcommand be other than the first argument. */
function isLedByOption(args: Command['args']): boolean {
  const lead = args[0]?.[0];
  return lead === '-' || lead === '+';
}

function maySpell(args: Command['args'], spellings: Spelling[]): boolean {
  return isLedByOption(args) || spellings.some(({ first }) => first === undefined || first === args[0]);
}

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
