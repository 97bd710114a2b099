import type { Comment, Node } from '@babel/types';
import { anyOf } from '../../../input/any-of.ts';
import { LEFT_OUT } from '../left-out.ts';
import { lineOf } from './syntax.ts';

const MAX_LINES = 30;
const MAX_CHARACTERS = 1000;

/** Work that is left. "TODO: remove in v3" and the like are about code that is finished. */
const TO_DO = anyOf(
  [/\b(?:TODO|FIXME|TBD|XXX)\b/, /^[\s*]{0,80}@?(?:[Tt]odo|fixme)(?:[:(]|\s{0,80}$| implement)/],
  'm',
);
const TIDYING =
  /\b(?:remove|delete|drop|deprecated?|rename|move|document|docs?|refactor|types?|configurable|tests?)\b/i;

export function saysUnfinished(comment: string): boolean {
  return LEFT_OUT.test(comment) || (TO_DO.test(comment) && (!TIDYING.test(comment) || /\bimplement\b/i.test(comment)));
}

/** A file's comments, by the line on which they end. */
export class Comments {
  readonly #byLine = new Map<number, string>();
  readonly #starts = new Map<number, number>();

  constructor(comments: readonly Comment[], text: string) {
    for (const { loc, value, start = 0 } of comments) {
      if (!loc) continue;
      this.#byLine.set(loc.end.line, value.slice(0, MAX_CHARACTERS));
      const before = text.slice(start - Math.min(loc.start.column, MAX_CHARACTERS), start);
      if (before.trim() === '') this.#starts.set(loc.end.line, loc.start.line);
    }
  }

  /** On the first lines of a node, and in the block of comments just above it. */
  beside(node: Node): string[] {
    const last = Math.min(node.loc?.end.line ?? 0, lineOf(node) + MAX_LINES);
    const found = this.above(node);
    for (let line = lineOf(node); line <= last; line++) found.push(this.#byLine.get(line) ?? '');
    return found.filter(Boolean);
  }

  above(node: Node): string[] {
    const found: string[] = [];
    for (let line = lineOf(node) - 1; this.#starts.has(line) && found.length < MAX_LINES; ) {
      found.push(this.#byLine.get(line) ?? '');
      line = (this.#starts.get(line) ?? 0) - 1;
    }
    return found;
  }
}
