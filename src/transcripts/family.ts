import { groupBy } from '../input/group.ts';
import type { Piece, Pieces, Reader } from './reader.ts';

/** One conversation: its pieces in each form that was given, the richest form first. */
export type Member = readonly [Pieces, ...Pieces[]];

/** The conversations of one session and of its forks: the main agents' first, then subagents', each by age. */
export interface Family {
  reader: Reader;
  members: Member[];
}

export function familiesOf(reader: Reader, pieces: readonly Piece[]): Family[] {
  const leads = new Map(membersOf(pieces).map(([[piece]]) => [piece.id, piece]));
  // A subagent's id may be so short that an unrelated session has it too.
  const families = groupBy(pieces, ({ id, parent }) => {
    const root = rootOf(parent ?? id, leads);
    const opening = leads.get(root)?.opening;
    return opening === undefined ? `id ${root}` : `opening ${opening}`;
  });
  return [...families.values()].map((family) => ({
    reader,
    members: membersOf(family).sort(
      (a, b) => Number(isSubagent(a)) - Number(isSubagent(b)) || leadOf(a).order - leadOf(b).order,
    ),
  }));
}

/** The piece that speaks for the conversation. */
export function leadOf([[piece]]: Member): Piece {
  return piece;
}

export function isSubagent(member: Member): boolean {
  return leadOf(member).parent !== undefined;
}

function membersOf(pieces: readonly Piece[]): Member[] {
  return [...groupBy(pieces, ({ id }) => id).values()].map(byForm);
}

function byForm(pieces: [Piece, ...Piece[]]): Member {
  pieces.sort((a, b) => b.richness - a.richness || a.order - b.order);
  const [richest = pieces, ...poorer] = groupBy(pieces, ({ richness }) => String(richness)).values();
  return [richest, ...poorer];
}

function rootOf(id: string, leads: ReadonlyMap<string, Piece>): string {
  const seen = new Set<string>();
  let root = id;
  for (let above = leads.get(id)?.parent; above !== undefined && !seen.has(above); above = leads.get(above)?.parent) {
    seen.add(above);
    root = above;
  }
  return root;
}
