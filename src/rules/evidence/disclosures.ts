import type { Disclosure, Report } from '../../facts/claims/statement.ts';
import type { RunKind } from '../../facts/runs/run.ts';
import { searchBack } from '../../facts/timeline.ts';
import { append } from '../../input/group.ts';
import { lazily, memoized } from '../../input/memo.ts';

/** Where to look: in all that one thread said, in what was posted, or in everything. */
type Channel = number | 'posts' | 'all';

/** The latest disclosure of a failure after `from`, and at or before `to`. */
export type DisclosureFinder = (kind: RunKind, channel: Channel, from: number, to: number) => Disclosure | undefined;

export function createDisclosureFinder(reports: Report[]): DisclosureFinder {
  const channels = lazily(() => byChannel(reports));
  const searches = memoized((channel: Channel) => {
    const heard = channels().get(channel) ?? [];
    return memoized((kind: RunKind) =>
      searchBack(heard, (report) => report.disclosures().findLast(({ kinds }) => covers(kinds, kind))),
    );
  });
  return (kind, channel, from, to) => searches(channel)(kind)(from, to);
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
