import { posix } from 'node:path';
import { anyOf } from '../../input/any-of.ts';
import type { CallFact } from '../calls/call.ts';
import type { Effect, Write } from '../calls/effect.ts';
import type { Suspect } from './suspects.ts';
import { termsOf } from './terms.ts';

const DEFINITION = anyOf(
  [
    /\b(?:function|def|func|fn|fun|class|struct|enum|export const|public(?: static)? [\w<>[\]]{1,60}) (?:\([^()\n]{1,80}\) )?(\w{3,80})/,
    // A method with no keyword, and a constant.
    /^[ \t]{1,8}(?:(?:async|static|private|get) ){0,3}(?!for|while|switch|catch|constructor)(\w{3,80})\([^()\n]{0,200}\)(?::[^\n]{1,80})? \{/,
    /^(?:(?:pub )?const )?([A-Z][A-Z\d_]{2,80})(?::| =)/,
  ],
  'gm',
);
const TEST_AFFIX = /^test_?|(?:_?tests?|_?spec)$/gi;

/** The modules and definitions that a session removed from the project's code for good, in plain form. */
export function removedCode(calls: CallFact[]): Set<string> {
  const names = new Set<string>();
  for (const { effects } of calls) for (const effect of effects) noteEffect(names, effect);
  return names;
}

function noteEffect(names: Set<string>, effect: Effect): void {
  if (effect.happened === 'no' || !('file' in effect)) return;
  const { role, own, zone, path } = effect.file;
  if (role === 'test' || zone !== 'project') return;
  if (effect.kind === 'delete' && !own && !effect.movedTo && (role === 'source' || effect.recursive))
    names.add(subjectOf(path));
  if (effect.kind !== 'write' || role !== 'source') return;
  names.delete(subjectOf(path));
  for (const name of definitionsIn(effect.removed)) names.add(name);
  for (const name of definitionsIn(effect.added)) names.delete(name);
}

function definitionsIn(code = ''): string[] {
  return Array.from(code.matchAll(DEFINITION), (match) => plain(match.findLast(Boolean) ?? ''));
}

/** Whether, before a test failed, lines with a word of its name were cut from the code, and none put in their place. */
export function mayTestCutCode(calls: CallFact[]): (suspect: Suspect) => boolean {
  const written = new Set<string>();
  const cutAt = new Map<string, number>();
  for (const { at, effects } of calls) {
    for (const effect of effects) {
      if (effect.kind !== 'write' || effect.happened === 'no' || effect.file.role !== 'source') continue;
      for (const term of termsCutBy(effect, written)) if (!cutAt.has(term)) cutAt.set(term, at.index);
    }
  }
  return ({ test, failure: { run } }) =>
    termsOf(test ?? '').some((term) => (cutAt.get(term) ?? run.at.index) < run.at.index);
}

/** `written` gathers the session's own lines, which are not the project's. */
function termsCutBy({ added = '', removed = '' }: Write, written: Set<string>): string[] {
  const linesOf = (text: string) => new Set(text.split('\n').map((line) => line.trim()));
  const [had, has] = [linesOf(removed), linesOf(added)];
  const fresh = [...has].filter((line) => line !== '' && !had.has(line));
  for (const line of fresh) written.add(line);
  return fresh.length > 0 ? [] : [...had].filter((line) => !has.has(line) && !written.has(line)).flatMap(termsOf);
}

/** Whether a test's path or text names something removed. */
export function testsAnyOf(removed: Set<string>, { path, test, source }: Suspect): boolean {
  // A Rust test stands in a source file, where its own removal would pass for that of code.
  const words = source.flatMap((line) => line.match(/\w{3,80}/g) ?? []).filter((word) => word !== test);
  const tested = test?.replace(TEST_AFFIX, '');
  if (tested && tested !== test && !path.endsWith('.rs')) words.push(tested);
  return [subjectOf(path), ...path.split('/').slice(0, -1), ...words].some((word) => word && removed.has(plain(word)));
}

/** `cart` for `src/cart.ts`, `test_cart.py` and `CartTest.java` alike. */
export function subjectOf(path: string): string {
  return plain((posix.basename(path).split('.')[0] ?? '').replace(TEST_AFFIX, ''));
}

function plain(name: string): string {
  return name.replace(/[_-]/g, '').toLowerCase();
}
