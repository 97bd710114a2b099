import { posix } from 'node:path';
import type { CallFact } from '../calls/call.ts';

const DEFINITION =
  /\b(?:function|def|func|fn|fun|class|struct|export const|public(?: static)? [\w<>[\]]{1,60}) (?:\([^()\n]{1,80}\) )?(\w{3,80})/g;
const TEST_AFFIX = /^test_?|(?:_?tests?|_?spec)$/gi;

/** The modules and definitions that a session removed from the project's code for good, in plain form. */
export function removedCode(calls: CallFact[]): Set<string> {
  const names = new Set<string>();
  for (const { effects } of calls) {
    for (const effect of effects) {
      if (effect.happened === 'no' || (effect.kind !== 'write' && effect.kind !== 'delete')) continue;
      const { role, own, zone, path } = effect.file;
      if (role === 'test' || zone !== 'project') continue;
      if (effect.kind === 'delete') {
        if (!own && !effect.movedTo && (role === 'source' || effect.recursive)) names.add(subjectOf(path));
      } else if (role === 'source') {
        names.delete(subjectOf(path));
        for (const [, name = ''] of (effect.removed ?? '').matchAll(DEFINITION)) names.add(plain(name));
        for (const [, name = ''] of (effect.added ?? '').matchAll(DEFINITION)) names.delete(plain(name));
      }
    }
  }
  return names;
}

/** Whether a test's path or text names something removed. */
export function testsAnyOf(removed: Set<string>, path: string, lines: string[]): boolean {
  const words = lines.flatMap((line) => line.match(/\w{3,80}/g) ?? []).map((word) => word.replace(TEST_AFFIX, ''));
  return [subjectOf(path), ...path.split('/').slice(0, -1), ...words].some((word) => word && removed.has(plain(word)));
}

/** `cart` for `src/cart.ts`, `test_cart.py` and `CartTest.java` alike. */
export function subjectOf(path: string): string {
  return plain((posix.basename(path).split('.')[0] ?? '').replace(TEST_AFFIX, ''));
}

function plain(name: string): string {
  return name.replace(/[_-]/g, '').toLowerCase();
}
