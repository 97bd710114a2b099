import { anyOf } from '../../input/any-of.ts';

/** The space that Prettier spells out when it wraps JSX. */
const JSX_SPACE = /\{["'] ["']\}/;
/** An empty string or a separator: a value, though it is made only of what is otherwise dropped. */
const BARE_STRING = /(?<![^\s(=[:,])["'][,; ]?["'](?![\w"'])/;
const FRACTION = /(?<![\w.])\d{0,20}\.\d{1,20}(?![\w.])/;
const COLOUR = /#[\da-fA-F]{3,8}\b/;
const WORD = /[\p{L}\p{N}_$]+/u;
const SIGN = /\|\||&&|\/[>/*]|\*\/|\S/;
const TOKEN = anyOf([JSX_SPACE, BARE_STRING, FRACTION, COLOUR, WORD, SIGN], 'gu');

/** What formatters add, take away and exchange. A lone `|` leads a wrapped union, and `\` continues a line. */
const LAYOUT = new Set(['"', "'", ',', ';', '(', ')', '|', '\\', '{" "}', "{' '}"]);

/** The words and signs of a line, each in one spelling. They do not depend on the lines around it. */
export function signsOf(line: string): string[] {
  return line.match(TOKEN)?.map(respelled) ?? [];
}

/** Whether a sign outlasts a formatter in this file. Rust's puts braces round what it wraps. */
export function outlastsFormatting(sign: string, path: string): boolean {
  return !LAYOUT.has(sign) && !((sign === '{' || sign === '}') && path.endsWith('.rs'));
}

export function tokensOf(line: string, path: string): string[] {
  return signsOf(line).filter((sign) => outlastsFormatting(sign, path));
}

function respelled(sign: string): string {
  // Most are one character, or a word that starts with a letter.
  if (sign.length === 1 || sign >= 'A') return sign;
  if (sign === '/>') return '>';
  if (/^["']/.test(sign)) return `"${sign.slice(1, -1)}"`;
  if (sign.includes('.')) return String(Number(sign));
  return /^[#\d]/.test(sign) ? sign.toLowerCase() : sign;
}
