// Outputs are long, so each step here is one search through the whole, and lines that need no tidying stay together.
import { stripVTControlCharacters } from 'node:util';
import { anyOf } from '../../../input/any-of.ts';

/** No summary is longer, and the bound keeps every pattern linear in the size of the output. */
const LONGEST_LINE = 400;

const PREFIX = anyOf([
  /\[[\w:@./-]{2,}\](?! ›)/, // mise, concurrently, a log level
  /#\d+ \d+\.\d+/, // BuildKit
  /[│┃]/, // lefthook
  /[\w@./-]+[: ](?:test|lint|build|type|check)[\w:-]*:/, // turbo, pnpm
  /[\w.-]+[-_]\d+ +\|/, // Docker Compose
]).source;
const NO_PREFIX = /error:? |\[OK\] |\[ERROR\] Found \d/.source;
const PREFIXES = String.raw`(?!${NO_PREFIX})(?:(?:${PREFIX})(?: +|(?=[^\S\n]*\n))){1,2}`;
/** A newline with the white space and prefixes after it. One that stands alone between two texts is no gap. */
const GAP = new RegExp(String.raw`\n\s*(?:${PREFIXES}|(?<=\s\s))`, 'g');

const ESCAPE = '\u001b';
/** The rest of a line from its first control sequence, which must not be taken to run on into the next. */
const COLOURED = new RegExp(`[${ESCAPE}\u009b][^\n]*`, 'g');

/** The output as trimmed lines, each ended by a newline, without colours, blank lines or the prefixes of wrappers. */
export function plainText(output: string): string {
  let text = withShortLines(output.includes('\r') ? output.replaceAll('\r', '\n') : output);
  if (text.includes(ESCAPE)) text = text.replace(COLOURED, (rest) => stripVTControlCharacters(rest));
  const pieces = `\n${text}\n`.split(GAP).map(trimmed).filter(Boolean);
  pieces.push('');
  return pieces.join('\n');
}

const trimmed = (piece: string): string => piece.trim();

/** Steps each time to the furthest line end within reach. */
function withShortLines(text: string): string {
  let kept = '';
  let from = 0;
  for (let start = 0; start + LONGEST_LINE < text.length; ) {
    const end = text.lastIndexOf('\n', start + LONGEST_LINE);
    if (end >= start) {
      start = end + 1;
      continue;
    }
    kept += text.slice(from, start + LONGEST_LINE);
    from = text.indexOf('\n', start);
    if (from < 0) return kept;
    start = from + 1;
  }
  return kept + text.slice(from);
}

/** A read tool numbers the lines of a file. */
export function withoutLineNumbers(output: string): string {
  return output.replace(/^ {0,8}\d{1,8}(?:→|\t|[|:] ?)/gm, '');
}
