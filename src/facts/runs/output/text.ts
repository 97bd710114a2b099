import { stripVTControlCharacters } from 'node:util';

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
  `^(?!error:? )(?:(?:${Object.values(PREFIXES)
    .map((prefix) => prefix.source)
    .join('|')})(?: +|$)){1,2}`,
);

/** The output as trimmed lines, each ended by a newline, without colours, blank lines or the prefixes of wrappers. */
export function plainText(output: string): string {
  let text = '';
  for (const raw of output.split(/[\r\n]+/)) {
    const start = raw.slice(0, LONGEST_LINE);
    const line = (start.includes('\u001b') ? stripVTControlCharacters(start) : start).trim().replace(PREFIX, '');
    if (line) text += `${line}\n`;
  }
  return text;
}

/** A read tool numbers the lines of a file. */
export function withoutLineNumbers(output: string): string {
  return output.replace(/^ {0,8}\d{1,8}(?:→|\t|[|:] ?)/gm, '');
}
