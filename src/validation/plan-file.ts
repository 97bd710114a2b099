import { frontMatterOf } from '../input/front-matter.ts';

/** A Markdown plan, whose front matter says what the work must leave behind. */
export interface PlanFile {
  file: string;
  text: string;
}

const NEXT_KEY = /^[^\s#]/;

/** The YAML of `must_haves` with each line where it was, so that a fault in another key does not matter. */
export function mustHavesIn(text: string): string | null {
  const { opening = 0, lines = [] } = (text.includes('must_haves') ? frontMatterOf(text) : null) ?? {};
  const start = lines.findIndex((line) => line.startsWith('must_haves:'));
  if (start < 0) return null;
  const end = lines.findIndex((line, index) => index > start && NEXT_KEY.test(line));
  return '\n'.repeat(opening + start) + lines.slice(start, end < 0 ? undefined : end).join('\n');
}
