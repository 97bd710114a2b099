import { isFields } from '../json/value.ts';

const MAX_DEPTH = 4;

/** The text of a message, a result or an error: a string, a list of blocks, or an object around either. */
export function contentOf(value: unknown, depth = 0): string {
  if (typeof value === 'string') return value;
  if (depth > MAX_DEPTH) return '';
  if (Array.isArray(value)) return value.map((block) => contentOf(block, depth + 1)).join('\n');
  return isFields(value) ? contentOf(value.content ?? value.text ?? value.message ?? value.output, depth + 1) : '';
}
