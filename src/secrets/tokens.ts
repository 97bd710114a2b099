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
/** Random text has many digits and capitals. A word with fewer than five is a name or a path, whatever its shape. */
const RANDOM_WORD = /[A-Z0-9](?:[a-z_.+/=:~-]*[A-Z0-9]){4}/;
/** An escaped line break, a percent code and a colour code end in a letter or digit, yet part two words. */
const ESCAPES = [
  { sign: String.raw`\\`, code: '[nrt]' },
  { sign: '%', code: '[0-9A-F]{2}' },
  { sign: '[[;]', code: String.raw`\d{1,3}m` },
];

/** White space, quotes and round brackets: most of what no token holds, and told by a single comparison. */
const GAP = String.raw`[\0-*]`;
/**
 * Up to the last gap within a token's length, so that most text is never looked at. Each distance is spelled out
 * because a counted repeat would step through the characters one by one.
 */
const SHORT_WORDS = Array.from({ length: SHORTEST_TOKEN }, (_, back) => '[^]'.repeat(SHORTEST_TOKEN - 1 - back) + GAP);
/** Up to the next place where a token could start. */
const STEP = [
  ...ESCAPES.map(({ sign, code }) => `${code}(?<=${sign}${code})`),
  String.raw`[A-Za-z0-9]+[^]?|[^\w.~]+|[^]`,
].join('|');
const ANY_CUE = FAMILIES.map(({ prefix, body, cue }) => cue ?? prefix + body).join('|');
/** Passes over text until a family matches. The bound keeps the engine's stack small. */
const TOKENLESS = new RegExp(`(?:${SHORT_WORDS.join('|')}|(?!${ANY_CUE})(?:${STEP})){1,2000}`, 'y');

const IN_WORD = String.raw`[\w.+/=:~-]`;
/** Captures the part of a word that is behind, and matches the rest. */
const WORD_AROUND = new RegExp(`(?<=(${IN_WORD}*))${IN_WORD}*`, 'y');
const BREAK = `(?:^|[^A-Za-z0-9]|${ESCAPES.map(({ sign, code }) => sign + code).join('|')})`;
const WORD_END = '(?![A-Za-z0-9])';
const ANY_FAMILY = FAMILIES.map(({ prefix, body }) => prefix + body).join('|');
const TOKEN = new RegExp(`${BREAK}(${ANY_FAMILY})${WORD_END}`, 'g');
/** Tells which family was found. With a group for each, a pattern takes a slow path at every call, match or not. */
const BODY = new RegExp(`(?:${FAMILIES.map(({ prefix, body }) => `${prefix}(${body})`).join('|')})${WORD_END}`, 'y');
const ENCODED_LENGTH = 64;
const ENCODED = /^(?=.*[A-Z])(?=.*\d)[A-Za-z0-9+/]*$/;

const LONG_WORD = new RegExp(`(?<!${IN_WORD})${IN_WORD}{${SHORTEST_TOKEN}}`);
/** Beyond this the scan is the quicker way to pass over a text. */
const SHORT_TEXT = 200;

/** What has the shape of a provider's token. It may still be a placeholder. */
export function findTokens(text: string): Token[] {
  const tokens: Token[] = [];
  for (let at = nextCue(text, 0); at >= 0; ) at = nextCue(text, collectAround(text, at, tokens));
  return tokens;
}

export const mayHoldToken = (text: string): boolean => nextCue(text, 0) >= 0;

/** The next position at which a family matches, or -1. */
function nextCue(text: string, from: number): number {
  const last = text.length - SHORTEST_TOKEN;
  // The scan takes milliseconds to compile, which a run that sees only a short command should not spend.
  if (last < 0 || (text.length < SHORT_TEXT && !(RANDOM_WORD.test(text) && LONG_WORD.test(text)))) return -1;
  for (let at = from; at <= last; at = TOKENLESS.lastIndex) {
    TOKENLESS.lastIndex = at;
    if (!TOKENLESS.test(text)) return at;
  }
  return -1;
}

/** Adds the tokens of the word at a position, and gives where that word ends. */
function collectAround(text: string, at: number, tokens: Token[]): number {
  WORD_AROUND.lastIndex = at;
  const [rest = '', behind = ''] = WORD_AROUND.exec(text) ?? [];
  const [start, end] = [at - behind.length, at + rest.length];
  if (RANDOM_WORD.test(text.slice(start, end))) collectTokens(text, start, end, tokens);
  return end;
}

function collectTokens(text: string, start: number, end: number, tokens: Token[]): void {
  // A break may start with the character before the word.
  const offset = Math.max(0, start - 1);
  const searched = text.slice(offset, end);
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
