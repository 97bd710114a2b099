import type { JsonDocument } from '../json/document.ts';
import { type Fields, objectsOf } from '../json/value.ts';

/** The line of each object in one list of a document that may have several. */
export function linesOfList(document: Fields, key: string, linesOf: JsonDocument['linesOf']): number[] {
  const before = Object.values(document).slice(0, Object.keys(document).indexOf(key));
  return linesOf('{[{').slice(before.reduce((count: number, list) => count + objectsOf(list).length, 0));
}
