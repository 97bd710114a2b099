// The only module that names the parser.
import { parse as parseScript } from 'unbash';
import { LIMITS } from './limits.ts';

export type * from 'unbash';
export { forEachChild } from 'unbash';

/** Throws a `RangeError` past a limit, as a stack overflow would, before the parser spends seconds on the text. */
export function parse(text: string): ReturnType<typeof parseScript> {
  if (text.length > LIMITS.brackets && substitutesTooMuch(text)) throw new RangeError('The line is past a limit.');
  return parseScript(text);
}

function substitutesTooMuch(text: string): boolean {
  const marks = /[$<>]\(|\$\{|[)}`]/g;
  let depth = 0;
  let count = 0;
  while (marks.test(text)) {
    const last = text[marks.lastIndex - 1];
    if (last === ')' || last === '}') depth = Math.max(0, depth - 1);
    else if (++count > LIMITS.substitutions || (last !== '`' && ++depth > LIMITS.brackets)) return true;
  }
  return false;
}
