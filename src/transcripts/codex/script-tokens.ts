// Just enough of JavaScript to tell its strings from its code. A script is never run.

export interface Token {
  /** `opaque` is a regular expression, or a template with something to fill in. */
  kind: 'string' | 'word' | 'mark' | 'opaque';
  /** For a string, its value. */
  text: string;
}

const SKIPPED = /\s+|\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/y;
const WORD = /[\w$]+/y;
const MARK = /=>|&&|\|\||\?\.|[\s\S]/y;
const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(\r\n|[\s\S]))/gi;
const ESCAPED: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', v: '\v', 0: '\0' };
const ENDS_VALUE = /^[)\]}]$/;

export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < source.length; ) {
    const skipped = matchAt(SKIPPED, source, at);
    at = skipped ? at + skipped.length : addToken(source, at, tokens);
  }
  return tokens;
}

/** Returns where the token ends. */
function addToken(source: string, at: number, tokens: Token[]): number {
  const first = source.charAt(at);
  if ('"\'`'.includes(first) || (first === '/' && expectsValue(tokens.at(-1)))) {
    const end = closing(source, at);
    tokens.push(quotedToken(first, source.slice(at + 1, end), tokens));
    return end + 1;
  }
  const word = matchAt(WORD, source, at);
  const text = word || matchAt(MARK, source, at);
  tokens.push({ kind: word ? 'word' : 'mark', text });
  return at + text.length;
}

function quotedToken(quote: string, body: string, before: Token[]): Token {
  const isOpaque = quote === '/' || (quote === '`' && body.replace(ESCAPE, '').includes('${'));
  if (isOpaque) return { kind: 'opaque', text: body };
  if (quote === '`' && before.at(-1)?.text === 'raw' && before.at(-3)?.text === 'String') {
    before.length -= 3;
    return { kind: 'string', text: body };
  }
  return { kind: 'string', text: body.replace(ESCAPE, unescaped) };
}

function unescaped(_: string, long?: string, unit?: string, byte?: string, letter = ''): string {
  const digits = long ?? unit ?? byte;
  if (digits) return String.fromCodePoint(Number.parseInt(digits, 16));
  return letter.endsWith('\n') ? '' : (ESCAPED[letter] ?? letter);
}

function closing(source: string, opening: number): number {
  const quote = source[opening];
  let at = opening + 1;
  while (at < source.length && source[at] !== quote) at += source[at] === '\\' ? 2 : 1;
  return at;
}

/** Where a value is due a slash opens a regular expression, and elsewhere it divides. */
function expectsValue(last: Token | undefined): boolean {
  return !last || (last.kind === 'mark' && !ENDS_VALUE.test(last.text));
}

function matchAt(pattern: RegExp, source: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(source)?.[0] ?? '';
}
