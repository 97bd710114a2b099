const FENCE = '---';

/** The lines between the two `---` that open a Markdown file. */
export interface FrontMatter {
  /** The line of the first `---`, from 1. */
  opening: number;
  /** Up to the end of the file, where it is never closed. */
  lines: string[];
  /** The lines after it; null where it is never closed. */
  rest: string[] | null;
}

export function frontMatterOf(text: string): FrontMatter | null {
  if (!text.trimStart().startsWith(FENCE)) return null;
  const all = text.split(/\r\n?|\n/);
  const opening = all.findIndex((line) => line.trim() !== '') + 1;
  if (all[opening - 1]?.trim() !== FENCE) return null;
  const end = all.findIndex((line, index) => index >= opening && line.trimEnd() === FENCE);
  return end < 0
    ? { opening, lines: all.slice(opening), rest: null }
    : { opening, lines: all.slice(opening, end), rest: all.slice(end + 1) };
}
