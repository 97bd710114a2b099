/** A Markdown plan, whose front matter says what the work must leave behind. */
export interface PlanFile {
  file: string;
  text: string;
}

const NEXT_KEY = /^[^\s#]/;

/** The YAML of `must_haves` with each line where it was, so that a fault in another key does not matter. */
export function mustHavesIn(text: string): string | null {
  if (!text.includes('must_haves')) return null;
  const lines = text.split(/\r\n?|\n/);
  const opening = lines.findIndex((line) => line.trim() !== '');
  if (lines[opening]?.trim() !== '---') return null;
  const start = lines.findIndex((line, index) => index > opening && /^(?:must_haves:|---\s*$)/.test(line));
  if (!lines[start]?.startsWith('must_haves')) return null;
  const end = lines.findIndex((line, index) => index > start && NEXT_KEY.test(line));
  return '\n'.repeat(start) + lines.slice(start, end < 0 ? undefined : end).join('\n');
}
