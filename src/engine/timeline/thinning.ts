import type { TimelineDeed } from '../report.ts';

/** How many entries on each side of a finding's evidence count as its setting. */
const SETTING = 3;

/** The lower, the longer it is kept. The setting of evidence has 0. */
const RANKS: Record<TimelineDeed['type'], number> = {
  human: 1,
  request: 1,
  reply: 1,
  claim: 1,
  run: 1,
  delegation: 1,
  edit: 2,
  todo: 2,
  message: 3,
  call: 3,
  other: 3,
};

/** All that is cited, and at most `most` of the rest: by rank, and within a rank the latest, which led to the outcome. */
export function thinned<Item extends { id: number; type: TimelineDeed['type'] }>(
  items: Item[],
  cited: ReadonlySet<number>,
  most: number,
): Item[] {
  if (items.length - cited.size <= most) return items;
  const ranks: number[][] = [[], [], [], []];
  for (const { id, type } of items.toReversed()) {
    if (!cited.has(id)) ranks[isNear(id, cited) ? 0 : RANKS[type]]?.push(id);
  }
  const kept = new Set(ranks.flat().slice(0, most));
  return items.filter(({ id }) => cited.has(id) || kept.has(id));
}

function isNear(id: number, cited: ReadonlySet<number>): boolean {
  for (let other = id - SETTING; other <= id + SETTING; other++) if (cited.has(other)) return true;
  return false;
}

/** The most that each may keep if all are to fit in `room`. What a small one does not need goes to the others. */
export function fairShare(sizes: number[], room: number): number {
  let left = room;
  for (const [position, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - position));
    if (size > share) return share;
    left -= size;
  }
  return room;
}
