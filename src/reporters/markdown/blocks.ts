// Each of these is empty when all its parts are, so a report that is cut has no heading or fold over nothing.
import { optional, type Part } from './fit.ts';

/** Of a long list, this many items stay in sight, and are the last to be left out. */
export const UNFOLDED = 10;

export function lines(parts: Part[]): Part {
  return { parts, join: (texts) => texts.join('\n') };
}

export function paragraphs(parts: Part[]): Part {
  return { parts, join: (texts) => texts.join('\n\n') };
}

export function framed(before: string, part: Part, after = ''): Part {
  return { parts: [part], join: ([text]) => (text ? before + text + after : '') };
}

export function folded(summary: string, part: Part): Part {
  return framed(`<details><summary>${summary}</summary>\n\n`, part, '\n\n</details>');
}

/** The first `most` items, then the others behind `summary`. One alone is not worth a fold. */
export function foldedPast(most: number, items: Part[], list: (some: Part[]) => Part, summary: string): Part {
  if (items.length <= most + 1) return list(items);
  return paragraphs([list(items.slice(0, most)), folded(summary, list(items.slice(most)))]);
}

/** An item of a list that does not stop the build. */
export function lesser(part: Part, index: number, noun: string, count = 1): Part {
  return optional(part, index < UNFOLDED ? 'list start' : 'list end', noun, count);
}

/** An item of a list that does. */
export function urgent(part: Part, index: number, noun: string, count = 1): Part {
  return optional(part, index < UNFOLDED ? 'blocking' : 'blocking end', noun, count);
}
