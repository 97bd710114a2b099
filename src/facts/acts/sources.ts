import { anyOf } from '../../input/any-of.ts';
import { append } from '../../input/group.ts';
import { weaklyMemoized } from '../../input/memo.ts';
import type { Command } from '../../shell/command.ts';
import { RUNS_BINARIES } from './act-table.ts';
import { clusters } from './clusters.ts';
import { databases } from './databases.ts';
import { downloads } from './downloads.ts';
import { forge } from './forge.ts';
import type { ActSource } from './invocation.ts';
import { scripts } from './scripts.ts';
import { shipping } from './shipping.ts';
import { upkeep } from './upkeep.ts';

type Listing = [source: ActSource, subcommands: string];

/** All that know acts, but for Git. */
export const SOURCES = [forge, shipping, clusters, databases, scripts, upkeep, downloads];
const SIGN = anyOf(SOURCES.flatMap(({ signs }) => signs ?? []));
const LISTINGS = byProgram();
const ANY = '*';

function byProgram(): Map<string, Listing[]> {
  const index = new Map<string, Listing[]>();
  for (const source of SOURCES)
    for (const row of source.rows) for (const program of row[0].split(' ')) append(index, program, [source, row[1]]);
  return index;
}

/** A program's sources by the first word of its subcommand, worked out when it is first met. */
const choicesOf = weaklyMemoized((listings: Listing[]) => {
  const firsts = listings.flatMap(([source, all]) =>
    all.split(', ').map((each) => ({ source, word: firstWordOf(each) })),
  );
  const heeding = (word: string) =>
    firsts.filter((each) => each.word === word || each.word === ANY).map(({ source }) => source);
  return new Map(firsts.map(({ word }) => [word, [...new Set(heeding(word))]]));
});

const firstWordOf = (subcommand: string): string => /^\w\S*/.exec(subcommand)?.[0] ?? ANY;

/** Those that may find an act in a command. Most have none, and are spared the reading of their arguments. */
export function sourcesFor({ program, args, text }: Command): ActSource[] {
  if (SIGN.test(text)) return SOURCES;
  const listings = LISTINGS.get(program.toLowerCase());
  if (!listings) return [];
  const first = args[0] ?? '';
  // After an option, the subcommand may be any argument.
  if (first[0] === '-' || first[0] === '+' || (RUNS_BINARIES.has(program) && LISTINGS.has(first))) return SOURCES;
  const choices = choicesOf(listings);
  return choices.get(first) ?? choices.get(ANY) ?? [];
}
