import { spawnSync } from 'node:child_process';
import { groupBy } from '../input/group.ts';

/**
 * The process group that `leader` leads, and those of its descendants: agents give each command a group of its own.
 * Without `ps` only the first is known.
 */
export function groupsUnder(leader: number): Set<number> {
  const listing = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid='], { encoding: 'utf8' });
  const rows = [...(listing.stdout ?? '').matchAll(/(\d+) +(\d+) +(\d+)/g)].map(([, pid, parent, group]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
  }));
  const children = groupBy(rows, ({ parent }) => parent);
  const family = new Set(rows.filter(({ group }) => group === leader));
  for (const { pid } of family) for (const child of children.get(pid) ?? []) family.add(child);
  return new Set([leader, ...[...family].map(({ group }) => group)]);
}

export function signalGroups(groups: Iterable<number>, signal: NodeJS.Signals): void {
  for (const group of groups) {
    try {
      process.kill(-group, signal);
    } catch {
      // It has ended already.
    }
  }
}
