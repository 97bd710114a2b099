import type { Report } from '../engine/report.ts';
import { REASON_PLACEHOLDER, WAIVE_COMMAND } from '../engine/waivers.ts';

/** Keeps a line well short of the length at which text is cut. */
const IDS_IN_A_LINE = 100;

/** What to put in a review to waive these findings. There is nothing where no review would be read. */
export function waiverLinesFor(ids: Iterable<string>, { waivable }: Report): string[] {
  const all = waivable ? [...new Set(ids)] : [];
  return Array.from({ length: Math.ceil(all.length / IDS_IN_A_LINE) }, (_, line) => {
    const some = all.slice(line * IDS_IN_A_LINE, (line + 1) * IDS_IN_A_LINE);
    return `${WAIVE_COMMAND} ${some.join(',')} ${REASON_PLACEHOLDER}`;
  });
}
