/** Characters that move the cursor, start an escape sequence, reorder text or hide it. */
export const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Cs}\u2028\u2029\u{e0000}-\u{e007f}]/gu;

/** Breaks up a marker without changing how it reads. No runner or parser takes it for white space. */
export const WORD_JOINER = '\u2060';

const LINE_BREAK = /\r\n?/g;
const LEADING_COLONS = /^([^\S\n]*:)(?=:)/gm;

/** Text that a terminal or an Actions log shows and does not obey. Its lines are kept. */
export function logSafe(text: string): string {
  return text
    .replace(LINE_BREAK, '\n')
    .replace(UNPRINTABLE, '\ufffd')
    .replace(LEADING_COLONS, `$1${WORD_JOINER}`)
    .replaceAll('##[', `##${WORD_JOINER}[`);
}

/** As `logSafe`, for text that must not start a line of its own. */
export function oneLine(text: string): string {
  return logSafe(text.replace(/\s+/g, ' '));
}
