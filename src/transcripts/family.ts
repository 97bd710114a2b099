import type { Piece, Pieces, Reader } from './reader.ts';

/** The conversations of one session, each in its richest form: the main agent's first, then subagents' by age. */
export interface Family {
  reader: Reader;
  members: Pieces[];
}

export function familiesOf(reader: Reader, pieces: readonly Piece[]): Family[] {
  const members = [...groupBy(pieces, (piece) => piece.id).values()].map(richest);
  const parents = new Map(members.map(([{ id, parent }]) => [id, parent]));
  const families = groupBy(members, ([{ id }]) => rootOf(id, parents));
  const isSubagent = ([{ parent }]: Pieces) => Number(parent !== undefined);
  return [...families.values()].map((family) => ({
    reader,
    members: family.sort((a, b) => isSubagent(a) - isSubagent(b) || a[0].order - b[0].order),
  }));
}

function richest(pieces: [Piece, ...Piece[]]): Pieces {
  const [first, ...rest] = pieces.sort((a, b) => b.richness - a.richness || a.order - b.order);
  return [first, ...rest.filter((piece) => piece.richness === first.richness)];
}

function rootOf(id: string, parents: ReadonlyMap<string, string | undefined>): string {
  const seen = new Set<string>();
  let root = id;
  for (let above = parents.get(id); above !== undefined && !seen.has(above); above = parents.get(above)) {
    seen.add(above);
    root = above;
  }
  return root;
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
