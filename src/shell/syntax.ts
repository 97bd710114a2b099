// The only module that names the parser.
import { parse as parseScript } from 'unbash';
import { LIMITS } from './limits.ts';

export type * from 'unbash';
export { forEachChild } from 'unbash';

/** Throws a `RangeError` on deep nesting, as a stack overflow would: the parser's time grows with its square. */
export function parse(text: string): ReturnType<typeof parseScript> {
  if (text.length > LIMITS.brackets && nestsTooDeeply(text)) throw new RangeError('The line nests too deeply.');
  return parseScript(text);
}

function nestsTooDeeply(text: string): boolean {
  let depth = 0;
  for (const mark of text.match(/[$<>]\(|\$\{|[)}]/g) ?? []) {
    depth = mark.length === 2 ? depth + 1 : Math.max(0, depth - 1);
    if (depth > LIMITS.brackets) return true;
  }
  return false;
}
