import type { Disclosure, Report } from '../../facts/claims/statement.ts';
import type { RunKind } from '../../facts/runs/run.ts';
import { append, between, selections } from './timeline.ts';

/** Where to look: in all that one thread said, in what was posted, or in everything. */
type Channel = number | 'posts' | 'all';

/** The latest disclosure of a failure after `from`, and at or before `to`. For one `from`, `to` must never go back. */
export type DisclosureFinder = (kind: RunKind, channel: Channel, from: number, to: number) => Disclosure | undefined;

/** Reads backwards and no further than it must, since most of what an agent says is never asked about. */
export function createDisclosureFinder(reports: Report[]): DisclosureFinder {
  let channels: Map<Channel, Report[]> | undefined;
  const searchOf = selections((_key: string): { end: number; found?: Disclosure } => ({ end: -1 }));
  return (kind, channel, from, to) => {
    channels ??= byChannel(reports);
    const search = searchOf(`${kind} ${channel} ${from}`);
    const unread = between(channels.get(channel) ?? [], Math.max(from, search.end), to, reports.length);
    const latestIn = (report?: Report) => report?.disclosures().findLast(({ kinds }) => covers(kinds, kind));
    const found = latestIn(unread.findLast(latestIn));
    if (found) search.found = found;
    search.end = to;
    return search.found;
  };
}

function byChannel(reports: Report[]): Map<Channel, Report[]> {
  const channels = new Map<Channel, Report[]>([['all', reports]]);
  for (const report of reports) {
    append(channels, report.at.thread, report);
    if (report.source === 'post') append(channels, 'posts', report);
  }
  return channels;
}

const covers = (kinds: RunKind[], kind: RunKind): boolean =>
  kinds.length === 0 || kinds.some((each) => isAkin(each, kind));

// A compiler's complaint is called a build error and a type error alike.
const isAkin = (one: RunKind, other: RunKind): boolean =>
  one === other || [one, other].every((kind) => kind === 'build' || kind === 'types');
