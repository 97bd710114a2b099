import { stripVTControlCharacters } from 'node:util';
import { anyOf } from '../../../input/any-of.ts';

/** No summary is longer, and the bound keeps every pattern linear in the size of the output. */
const LONGEST_LINE = 400;

const PREFIXES = {
  label: /\[[\w:@./-]{2,}\](?! ›)/, // mise, concurrently, a log level
  turbo: /[\w@./-]+:(?:test|lint|build|type|check)[\w:-]*:/,
  pnpm: /[\w@./-]+ (?:test|lint|build|type|check)[\w:-]*:/,
  compose: /[\w.-]+[-_]\d+ +\|/,
  buildkit: /#\d+ \d+\.\d+/,
  lefthook: /[│┃]/,
};
const PREFIX = new RegExp(
  `^(?!error:? |\\[OK\\] |\\[ERROR\\] Found \\d)(?:(?:${anyOf(Object.values(PREFIXES)).source})(?: +|$)){1,2}`,
);

/** Most outputs have no such mark, and their lines need not be tried one by one. */
const PREFIX_MARK = /[\]|│┃]|#\d|[: ](?:test|lint|build|type|check)[\w:-]{0,80}:/;

/** The output as trimmed lines, each ended by a newline, without colours, blank lines or the prefixes of wrappers. */
export function plainText(output: string): string {
  const isColoured = output.includes('\u001b');
  const mayHavePrefix = isColoured || PREFIX_MARK.test(output);
  const lines: string[] = [];
  for (const raw of output.includes('\r') ? output.split(/[\r\n]/) : output.split('\n')) {
    const start = raw.length > LONGEST_LINE ? raw.slice(0, LONGEST_LINE) : raw;
    const trimmed = (isColoured ? stripVTControlCharacters(start) : start).trim();
    const line = mayHavePrefix ? trimmed.replace(PREFIX, '') : trimmed;
    if (line) lines.push(line);
  }
  lines.push('');
  return lines.join('\n');
}

/** A read tool numbers the lines of a file. */
export function withoutLineNumbers(output: string): string {
  return output.replace(/^ {0,8}\d{1,8}(?:→|\t|[|:] ?)/gm, '');
}
