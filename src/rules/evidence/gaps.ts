import type { Facts } from '../../facts/facts.ts';
import type { Moment } from '../../facts/moment.ts';
import { groupBy } from '../../input/group.ts';
import type { Place } from '../../session/session.ts';
import type { EvidenceFinding } from './findings.ts';

export function gapFindings({ session, delegations }: Facts): EvidenceFinding[] {
  if (session.gaps.length === 0) return [];
  const delegationAt = finderOf(delegations.map(({ at }) => at));
  return session.gaps.map(({ kind, place }, position) => {
    const isDamaged = kind === 'damaged';
    const at = { place, text: '' };
    return {
      kind: isDamaged ? 'incomplete' : 'incomplete.subagent',
      message: isDamaged ? 'A record of the transcript is damaged.' : "A subagent's transcript is absent or cut short.",
      anchor: { id: `gap-${position}` },
      evidence: [isDamaged ? { label: 'damaged', at } : { label: 'delegated', at, of: delegationAt(place) }],
    };
  });
}

/** A gap in a transcript has its call's own place. One in a record has only the line, which several calls may share. */
function finderOf(calls: Moment[]): (place: Place) => Moment | undefined {
  const lineOf = ({ file, line }: Place) => `${line} ${file}`;
  const byPlace = groupBy(calls, ({ place }) => place);
  const byLine = groupBy(calls, ({ place }) => lineOf(place));
  return (place) => {
    const found = byPlace.get(place) ?? byLine.get(lineOf(place));
    return found?.length === 1 ? found[0] : undefined;
  };
}
