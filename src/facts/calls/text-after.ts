import type { TextChange } from './operation.ts';

const LINE_NUMBER = /^ {0,8}\d{1,7}(?:→|\t|[:|] ?)/gm;

/** A file's text, from what a read of it showed. */
export const withoutLineNumbers = (text: string): string => text.replace(LINE_NUMBER, '');

export const isWhole = ({ mode }: TextChange): boolean => mode === 'create' || mode === 'write' || mode === 'overwrite';

/** A file's text after a write; null where the write, or its place in the text before it, is not known. */
export function textAfter(before: string | null, write: TextChange): string | null {
  const { mode, added, removed } = write;
  if (isWhole(write)) return added ?? null;
  if (before === null) return null;
  if (mode === 'append') return added === undefined ? null : before + added;
  const at = removed ? before.indexOf(removed) : -1;
  if (!removed || at < 0 || before.includes(removed, at + 1)) return null;
  return before.slice(0, at) + (added ?? '') + before.slice(at + removed.length);
}
