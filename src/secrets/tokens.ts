import table from '../../rules/secrets.yml';
import type { Secret } from './secret.ts';

interface Family {
  category: string;
  prefix: string;
  body: string;
  cue?: string;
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
const WORD = /[\w.+/=:~-]+/g;
const ENOUGH_MARKS = new RegExp(`^(?:[^A-Z0-9]*${MARK}){${FEWEST_MARKS}}`);

// A gap is white space, a quote or a round bracket: most of what no token holds, and told by a single comparison.
// What stands between two gaps is a stretch.
const GAP = String.raw`[\0-*]`;
const IN_STRETCH = String.raw`[^\0-*]`;
const PLAIN = String.raw`[^\0-*A-Z0-9]`;
/**
 * Up to the last gap within a token's length, so that most text is never looked at. Each distance is spelled out
 * because a counted repeat would step through the characters one by one.
 */
const SHORT_STRETCHES = Array.from(
  { length: SHORTEST_TOKEN },
  (_, back) => '[^]'.repeat(SHORTEST_TOKEN - 1 - back) + GAP,
);
const PLAIN_STRETCH = `${PLAIN}*(?:${MARK}${PLAIN}*){0,${FEWEST_MARKS - 1}}(?:${GAP}|$)`;
/** Passes over what is too short or too plain to hold a token. The bound keeps the engine's stack small. */
const HARMLESS = new RegExp(`(?:${SHORT_STRETCHES.join('|')}|${PLAIN_STRETCH}){0,2000}`, 'y');
const STRETCH = new RegExp(`${IN_STRETCH}*`, 'y');

/**
 * An escaped line break, a percent code and a colour code end in a letter or digit, yet part two words. The break is
 * matched, since looking behind for it from every letter would cost more than all the families do.
 */
const BREAK = String.raw`(?:^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-F]{2}|[[;]\d{1,3}m)`;
const WORD_END = '(?![A-Za-z0-9])';
const ANY_FAMILY = FAMILIES.map(({ prefix, body }) => prefix + body).join('|');
const TOKEN = new RegExp(`${BREAK}(${ANY_FAMILY})${WORD_END}`, 'g');
const ANY_CUE = FAMILIES.map(({ prefix, body, cue }) => cue ?? prefix + body).join('|');
/** A stretch in which no family matches. The sign of a percent code is a gap, so its digits begin one. */
const TOKENLESS_STRETCH = new RegExp(
  `(?!(?:${IN_STRETCH}*?${BREAK}|(?:[0-9A-F]{2})?)(?:${ANY_CUE}))${IN_STRETCH}*`,
  'y',
);
/** Tells which family was found. With a group for each, a pattern takes a slow path at every call, match or not. */
const BODY = new RegExp(`(?:${FAMILIES.map(({ prefix, body }) => `${prefix}(${body})`).join('|')})${WORD_END}`, 'y');
const ENCODED_LENGTH = 64;
const ENCODED = /^(?=.*[A-Z])(?=.*\d)[A-Za-z0-9+/]*$/;

/** What has the shape of a provider's token. It may still be a placeholder. */
export function findTokens(text: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at + SHORTEST_TOKEN <= text.length; ) {
    const start = endOf(HARMLESS, text, at);
    if (start + SHORTEST_TOKEN > text.length) break;
    at = endOf(TOKENLESS_STRETCH, text, start);
    if (at >= 0) continue;
    at = endOf(STRETCH, text, start);
    for (const word of text.slice(start, at).matchAll(WORD)) collectTokens(text, word[0], start + word.index, tokens);
  }
  return tokens;
}

/** Where a sticky pattern that is tried at `start` ends, or -1. */
function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

function collectTokens(text: string, word: string, start: number, tokens: Token[]): void {
  if (word.length < SHORTEST_TOKEN || !ENOUGH_MARKS.test(word)) return;
  // A break may start with the character before the word.
  const offset = Math.max(0, start - 1);
  const searched = text.slice(offset, start + word.length);
  for (let match = TOKEN.exec(searched); match; match = TOKEN.exec(searched)) {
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
