import { oneLine } from '../log-text.ts';

const LONGEST_TEXT = 4000;
const WORD_JOINER = '\u2060';
/** What is looked for in the source of a comment, where a code span hides nothing: markers and the count lines. */
const SOUGHT = /<(?=!--)|(?:Passed|Warnings|Failed)(?=: \d)/g;
const SYNTAX = /[\\`*_~[\]<>&|$#]/g;
const LIST_MARKER = /^(\d*)([-+=]|(?<=\d)[.)](?!\d))/;
/** GitHub links addresses, mentions, references, commits and emoji after escapes are undone. Only code stops it. */
const LINKED = /@|#\d|:\/\/|www\.|mailto:|xmpp:|gh-\d|(?<![\da-z])[\da-f]{7}|:[\w+-]+:/i;

/** Any text, as one inline code span. */
export function code(text: string): string {
  return span(inert(text));
}

/** A sentence as one line of Markdown. What stands between backticks becomes code, and the rest stays as it reads. */
export function prose(sentence: string): string {
  const pieces = inert(sentence).split(/(`[^`]+`)/);
  const parts = pieces.flatMap((piece, index) =>
    index % 2 === 1
      ? [{ text: piece.slice(1, -1), isCode: true }]
      : piece.split(/( )/).map((text) => ({ text, isCode: LINKED.test(text) })),
  );
  let markdown = '';
  let afterCode = false;
  for (const { text, isCode } of parts.filter((part) => part.text !== '')) {
    // Backticks that touch would be read as one longer delimiter.
    if (afterCode && (isCode || text.startsWith('`'))) markdown += ' ';
    markdown += isCode ? span(text) : escaped(text, markdown === '');
    afterCode = isCode;
  }
  return markdown;
}

/** As `prose`, in a table, where a pipe ends the cell even inside code and a backslash could undo its escape. */
export function cell(sentence: string): string {
  return prose(sentence.replaceAll('|', '¦'));
}

/** A link, which can stand in a table. */
export function link(text: string, url: string): string {
  return `[${cell(text)}](${url.replace(/[\s<>\\|()]/g, percentEncoded)})`;
}

function percentEncoded(character: string): string {
  return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
}

function inert(text: string): string {
  const short = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  return oneLine(short).trim().replace(SOUGHT, `$&${WORD_JOINER}`);
}

function escaped(word: string, startsLine: boolean): string {
  const text = word.replace(SYNTAX, (character) => (character === '`' ? '&#96;' : `\\${character}`));
  return startsLine ? text.replace(LIST_MARKER, '$1\\$2') : text;
}

function span(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const delimiter = '`'.repeat(longestRun + 1);
  const padding = longestRun > 0 || text === '' ? ' ' : '';
  return `${delimiter}${padding}${text}${padding}${delimiter}`;
}
