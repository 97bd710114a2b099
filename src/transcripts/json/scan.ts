// Finds where things are in JSON text, which JSON.parse does not say. Each scan is one pass.

const NEWLINE = 10;
const QUOTE = 34;
const COMMA = 44;
const BACKSLASH = 92;
const OPEN_LIST = 91;
const CLOSE_LIST = 93;
const OPEN_OBJECT = 123;
const CLOSE_OBJECT = 125;

const JSON_START = /(?:\[\s{0,200})?\{\s{0,200}"/;

/** Where the JSON begins, after any status message that a program printed first; -1 if it never does. */
export function jsonStart(text: string): number {
  return text.search(JSON_START);
}

/** The line on which each object opens that is reached through exactly these brackets: `[{` for a list's items. */
export function linesOfObjects(text: string, start: number, brackets: string): number[] {
  const lines: number[] = [];
  let line = text.slice(0, start).split('\n').length;
  let depth = 0;
  let matched = 0;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = closingQuote(text, at);
    else if (code === NEWLINE) line++;
    else if (isCloser(code)) matched = Math.min(matched, --depth);
    else if (isOpener(code)) {
      const onPath = matched === depth && code === brackets.charCodeAt(depth);
      depth++;
      if (onPath && ++matched === brackets.length) lines.push(line);
    }
  }
  return lines;
}

/** The end of the object that opens at `start`, or -1 if it never closes. */
export function objectEnd(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = closingQuote(text, at);
    else if (code === OPEN_OBJECT) depth++;
    else if (code === CLOSE_OBJECT && --depth === 0) return at + 1;
  }
  return -1;
}

/** Whether lists and objects hold more items than this in all. An empty one counts as holding one. */
export function holdsMoreValues(text: string, most: number): boolean {
  let count = 0;
  for (let at = 0; at < text.length && count <= most; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = closingQuote(text, at);
    else if (code === COMMA || isOpener(code)) count++;
  }
  return count > most;
}

/** The start of the object that the text ends with, or -1. */
export function lastObjectStart(text: string): number {
  let depth = 0;
  let quoted = false;
  for (let at = text.endsWith('}') ? text.length - 1 : -1; at >= 0; at--) {
    const code = text.charCodeAt(at);
    if (code === QUOTE && !isEscaped(text, at)) quoted = !quoted;
    if (quoted) continue;
    if (code === CLOSE_OBJECT) depth++;
    else if (code === OPEN_OBJECT && --depth === 0) return at;
  }
  return -1;
}

function isOpener(code: number): boolean {
  return code === OPEN_OBJECT || code === OPEN_LIST;
}

function isCloser(code: number): boolean {
  return code === CLOSE_OBJECT || code === CLOSE_LIST;
}

export function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && isEscaped(text, at)) at = text.indexOf('"', at + 1);
  return at < 0 ? text.length : at;
}

function isEscaped(text: string, at: number): boolean {
  let first = at;
  while (text.charCodeAt(first - 1) === BACKSLASH) first--;
  return (at - first) % 2 === 1;
}
