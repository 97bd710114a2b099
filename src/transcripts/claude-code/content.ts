import { type Fields, isFields, listOf, objectsOf, textOf } from '../json/value.ts';

/** The content of a message or a result is a string, or a list of blocks. */
export function blocksOf(content: unknown): Fields[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : objectsOf(content);
}

/** Whether a reply is a list with nothing that `blocksOf` would drop, and each call says what was called. */
export function isWellFormed(content: unknown): content is Fields[] {
  return Array.isArray(content) && content.every(isBlock);
}

function isBlock(block: unknown): boolean {
  if (!isFields(block) || typeof block.type !== 'string') return false;
  return block.type !== 'tool_use' || (typeof block.name === 'string' && isFields(block.input));
}

export function contentText(content: unknown): string {
  if (typeof content === 'string') return content;
  let joined: string | undefined;
  for (const block of listOf(content)) {
    if (!isFields(block) || block.type !== 'text') continue;
    joined = joined === undefined ? textOf(block.text) : `${joined}\n${textOf(block.text)}`;
  }
  return joined ?? '';
}
