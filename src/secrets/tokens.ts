import table from '../../rules/secrets.yml';
import type { Secret } from './secret.ts';

interface Family {
  category: string;
  prefix: string;
  body: string;
}

export interface Token extends Secret {
  /** The part that is random in a real token. */
  body: string;
}

const FAMILIES = table as Family[];
const SHORTEST_TOKEN = 20;
const IN_TOKEN = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w.+/=:~-]/.test(String.fromCharCode(code))));

/** An escaped line break, a percent code and a colour code end in a letter or digit, yet part two words. */
const WORD_START = String.raw`(?:(?<![A-Za-z0-9])|(?<=\\[nrt]|%[0-9A-F]{2}|[[;]\d{1,3}m))`;
const WORD_END = '(?![A-Za-z0-9])';
/** How far `WORD_START` looks back. */
const CONTEXT = 5;
const TOKEN = new RegExp(
  `${WORD_START}(?:${FAMILIES.map(({ prefix, body }) => `${prefix}(${body})`).join('|')})${WORD_END}`,
  'g',
);

/** Everything in the shape of a provider's token, whether real or a placeholder. */
export function findTokens(text: string): Token[] {
  const tokens: Token[] = [];
  let start = nextLongWord(text, 0);
  while (start !== -1) {
    let end = start + SHORTEST_TOKEN;
    while (end < text.length && inToken(text, end)) end++;
    collectTokens(text, start, end, tokens);
    start = nextLongWord(text, end + 1);
  }
  return tokens;
}

function inToken(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return code < 128 && IN_TOKEN[code] === 1;
}

/** Reads each window from its end, so that one space or bracket skips all before it. Most text is never looked at. */
function nextLongWord(text: string, from: number): number {
  let start = from;
  while (start + SHORTEST_TOKEN <= text.length) {
    let index = start + SHORTEST_TOKEN - 1;
    while (index >= start && inToken(text, index)) index--;
    if (index < start) return start;
    start = index + 1;
  }
  return -1;
}

function collectTokens(text: string, start: number, end: number, tokens: Token[]): void {
  const offset = Math.max(0, start - CONTEXT);
  const word = text.slice(offset, end);
  TOKEN.lastIndex = start - offset;
  for (let match = TOKEN.exec(word); match; match = TOKEN.exec(word)) {
    const bodies = match.slice(1);
    const place = { start: offset + match.index, end: offset + TOKEN.lastIndex };
    const index = bodies.findIndex((body) => body !== undefined);
    const family = FAMILIES[index];
    if (family) tokens.push({ category: family.category, body: bodies[index] ?? '', ...place });
  }
}
