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
/** Marks are digits and capitals. Random text has many, and most paths and names too few to be worth matching. */
const FEWEST_MARKS = 5;
const OUTSIDE = 0;
const PLAIN = 1;
const MARK = 2;
const KINDS = Uint8Array.from({ length: 256 }, (_, code) => kindOf(String.fromCharCode(code)));

/** An escaped line break, a percent code and a colour code end in a letter or digit, yet part two words. */
const WORD_START = String.raw`(?:(?<![A-Za-z0-9])|(?<=\\[nrt]|%[0-9A-F]{2}|[[;]\d{1,3}m))`;
const WORD_END = '(?![A-Za-z0-9])';
/** How far `WORD_START` looks back. */
const CONTEXT = 5;
const TOKEN = new RegExp(
  `${WORD_START}(?:${FAMILIES.map(({ prefix, body }) => `${prefix}(${body})`).join('|')})${WORD_END}`,
  'g',
);
const ENCODED_LENGTH = 64;
const ENCODED = /^(?=.*[A-Z])(?=.*\d)[A-Za-z0-9+/]*$/;

/** What has the shape of a provider's token. It may still be a placeholder. */
export function findTokens(text: string): Token[] {
  const tokens: Token[] = [];
  if (text.length < SHORTEST_TOKEN) return tokens;
  // Bytes are read several times faster than a string. A wide character may pass for a letter, which only widens a word.
  const bytes = Buffer.from(text, 'latin1');
  let start = nextLongWord(bytes, 0);
  while (start !== -1) {
    let end = start;
    let marks = 0;
    for (let kind = kindAt(bytes, end); kind !== OUTSIDE; kind = kindAt(bytes, ++end)) {
      marks += kind === MARK ? 1 : 0;
    }
    if (marks >= FEWEST_MARKS) collectTokens(text, start, end, tokens);
    start = nextLongWord(bytes, end + 1);
  }
  return tokens;
}

function kindOf(character: string): number {
  if (/[A-Z0-9]/.test(character)) return MARK;
  return /[a-z_.+/=:~-]/.test(character) ? PLAIN : OUTSIDE;
}

function kindAt(bytes: Uint8Array, index: number): number {
  return index < bytes.length ? (KINDS[bytes[index] ?? 0] ?? OUTSIDE) : OUTSIDE;
}

/** Reads each window from its end, so that one space or bracket skips all before it. Most text is never looked at. */
function nextLongWord(bytes: Uint8Array, from: number): number {
  let start = from;
  let unread = from;
  while (start + SHORTEST_TOKEN <= bytes.length) {
    let index = start + SHORTEST_TOKEN - 1;
    while (index >= unread && kindAt(bytes, index) !== OUTSIDE) index--;
    if (index < unread) return start;
    unread = start + SHORTEST_TOKEN;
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
    if (!family || isInEncodedData(text, place.start)) continue;
    tokens.push({ category: family.category, body: bodies[index] ?? '', ...place });
  }
}

/** An image or an archive in Base64 holds every short prefix by chance. */
function isInEncodedData(text: string, start: number): boolean {
  const before = text.slice(Math.max(0, start - ENCODED_LENGTH), start);
  return before.length === ENCODED_LENGTH && ENCODED.test(before);
}
