/** Characters that move the cursor, start an escape sequence, reorder text or hide it. */
export const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Cs}\u2028\u2029\u{e0000}-\u{e007f}]/gu;

const LINE_BREAK = /\r\n?/g;
/** A comparison that follows a locale passes over invisible characters, so they neither hide a command nor break one. */
const LEADING_COLONS = /^([\t\p{Zs}\p{DI}]*:)(?=\p{DI}*:)/gmu;
const HASH_COMMAND = /(#\p{DI}*#)(?=\p{DI}*\[)/gu;

/** Patterns with Unicode properties are slow to compile, and plain text needs none of them. */
const MAY_BE_OBEYED = /[^\n\t -~…]|::|##/;

/** Text that a terminal or an Actions log shows and does not obey. Its lines are kept. */
export function logSafe(text: string): string {
  if (!MAY_BE_OBEYED.test(text)) return text;
  return text
    .replace(LINE_BREAK, '\n')
    .replace(UNPRINTABLE, '\ufffd')
    .replace(LEADING_COLONS, '$1 ')
    .replace(HASH_COMMAND, '$1 ');
}

/** As `logSafe`, for text that must not start a line of its own. */
export function oneLine(text: string): string {
  return logSafe(text.replace(/\s+/g, ' '));
}
