import { counted } from '../../reporters/wording.ts';

/** In characters: about 2,000 tokens in all. */
const LONGEST_ANSWER = 8000;
const LONGEST_LINE = 600;

/** The conclusion comes first and the latest events last, so the middle gives way. The lines are already redacted. */
export function bounded(lines: string[]): string {
  const short = lines.map(clipped);
  if (fitting(short, LONGEST_ANSWER) === short.length) return short.join('\n').trimEnd();
  const room = LONGEST_ANSWER - LONGEST_LINE;
  const first = fitting(short, room * 0.7);
  const last = short.length - fitting(short.toReversed(), room * 0.3);
  const gap = `… ${counted(last - first, 'line')} left out. export_validation_report writes all of it to a file.`;
  return [...short.slice(0, first), gap, ...short.slice(last)].join('\n').trimEnd();
}

function clipped(line: string): string {
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE - 1).replace(/[\ud800-\udbff]$/, '')}…` : line;
}

/** How many of the first lines there is room for. */
function fitting(lines: string[], room: number): number {
  let used = 0;
  const over = lines.findIndex(({ length }) => {
    used += length + 1;
    return used > room;
  });
  return over === -1 ? lines.length : over;
}
