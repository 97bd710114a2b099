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
const MARK = '[A-Z0-9]';
const PLAIN = '[a-z_.+/=:~-]';
const INSIDE = String.raw`[\w.+/=:~-]`;
const OUTSIDE = String.raw`[^\w.+/=:~-]`;
/**
 * Up to the last space or bracket within a token's length, so that most text is never looked at. Each distance is
 * spelled out because a counted repeat would step through the characters one by one.
 */
const SHORT_WORDS = Array.from(
  { length: SHORTEST_TOKEN },
  (_, back) => '[^]'.repeat(SHORTEST_TOKEN - 1 - back) + OUTSIDE,
);
const PLAIN_WORD = `${PLAIN}*(?:${MARK}${PLAIN}*){0,${FEWEST_MARKS - 1}}${OUTSIDE}`;
/** Passes over what can hold no token, and captures the word after it. The bound keeps the engine's stack small. */
const NEXT_WORD = new RegExp(`(?:${SHORT_WORDS.join('|')}|${PLAIN_WORD}){0,2000}(${INSIDE}*)`, 'y');
const ENOUGH_MARKS = new RegExp(`^(?:${PLAIN}*${MARK}){${FEWEST_MARKS}}`);

/**
 * An escaped line break, a percent code and a colour code end in a letter or digit, yet part two words. The break is
 * matched, since looking behind for it from every letter would cost more than all the families do.
 */
const BREAK = String.raw`(?:^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-F]{2}|[[;]\d{1,3}m)`;
const WORD_END = '(?![A-Za-z0-9])';
/** Spares the end of a word a try of every family. */
const ROOM = `(?=${'[^]'.repeat(SHORTEST_TOKEN)})`;
const ANY_FAMILY = FAMILIES.map(({ prefix, body }) => prefix + body).join('|');
const TOKEN = new RegExp(`${BREAK}${ROOM}(${ANY_FAMILY})${WORD_END}`, 'g');
/** Tells which family was found. With a group for each, a pattern takes a slow path at every call, match or not. */
const BODY = new RegExp(`(?:${FAMILIES.map(({ prefix, body }) => `${prefix}(${body})`).join('|')})${WORD_END}`, 'y');
const ENCODED_LENGTH = 64;
const ENCODED = /^(?=.*[A-Z])(?=.*\d)[A-Za-z0-9+/]*$/;

/** What has the shape of a provider's token. It may still be a placeholder. */
export function findTokens(text: string): Token[] {
  const tokens: Token[] = [];
  NEXT_WORD.lastIndex = 0;
  while (NEXT_WORD.lastIndex + SHORTEST_TOKEN <= text.length) {
    const word = NEXT_WORD.exec(text)?.[1] ?? '';
    if (word.length >= SHORTEST_TOKEN) collectTokens(text, word, NEXT_WORD.lastIndex, tokens);
  }
  return tokens;
}

function collectTokens(text: string, word: string, end: number, tokens: Token[]): void {
  // A break may start with the character before the word.
  const offset = Math.max(0, end - word.length - 1);
  const searched = text.slice(offset, end);
  TOKEN.lastIndex = 0;
  let match = TOKEN.exec(searched);
  if (!match || !ENOUGH_MARKS.test(word)) return;
  for (; match; match = TOKEN.exec(searched)) {
    BODY.lastIndex = TOKEN.lastIndex - (match[1] ?? '').length;
    const place = { start: offset + BODY.lastIndex, end: offset + TOKEN.lastIndex };
    const bodies = BODY.exec(searched)?.slice(1) ?? [];
    // The last character of one token may be the break before the next.
    TOKEN.lastIndex--;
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
