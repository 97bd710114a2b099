import { type Fields, objectsOf, textOf } from '../json/value.ts';

/** The content of a message or a result is a string, or a list of blocks. */
export function blocksOf(content: unknown): Fields[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : objectsOf(content);
}

export function contentText(content: unknown): string {
  if (typeof content === 'string') return content;
  return objectsOf(content)
    .filter(({ type }) => type === 'text')
    .map(({ text }) => textOf(text))
    .join('\n');
}
