import type { Moment, TimelineData } from '../marks.ts';
import { element, link } from './dom.ts';
import { markOf } from './lanes.ts';
import { type Citation, messageOf } from './proof.ts';

const MOST_CITATIONS = 3;

export function momentRow(moment: Moment, { lanes, files }: TimelineData, citations: Citation[]): HTMLElement {
  const lane = lanes[moment.lane];
  // The first agent does most of the work, so only the others are named.
  const agent = moment.lane > 0 && lane ? [element('span', 'agent', lane.name), ' '] : [];
  const cited = [...new Set(citations.map(({ finding }) => finding))]
    .slice(0, MOST_CITATIONS)
    .map((finding) => element('span', 'cited', 'Proof of: ', link(finding, messageOf(finding))));
  const place = element('span', 'muted small place', [clockOf(moment), lineOf(moment)].filter(Boolean).join(' · '));
  place.title = files[moment.file] ?? '';
  const row = element(
    'li',
    lane?.isSubagent ? 'sub' : '',
    markOf(moment, citations.length > 0),
    element('span', 'label', ...agent, moment.label),
    element('span', 'words', element('code', '', moment.excerpt ?? ''), ...cited),
    place,
  );
  row.tabIndex = -1;
  return row;
}

/** Says where a huge session was thinned, so that neighbours are not taken to follow each other. */
export function markGaps(rows: HTMLElement[], moments: Moment[], start: number): void {
  for (const [index, row] of rows.entries()) {
    const gap = (moments[start + index]?.id ?? 0) - (moments[start + index - 1]?.id ?? -1) - 1;
    if (gap > 0) row.prepend(element('span', 'muted small gap', `⋮ ${gap} left out`));
  }
}

/** In UTC, as in the transcript. A number that is no date gives nothing. */
function clockOf({ time }: Moment): string | undefined {
  const instant: string | null = time === null ? null : new Date(time).toJSON();
  return instant?.slice(-13, -5);
}

function lineOf({ line }: Moment): string | false {
  return line !== null && `line ${line}`;
}
