import type { DiffLine } from '../../changes/diff.ts';
import { bears, isWhole } from '../../facts/calls/prints.ts';
import { compare } from '../../facts/tests/compare.ts';
import { FILE_SKIP, SKIP_MARK, SKIP_STATEMENT } from '../../facts/tests/idioms.ts';
import { narrowingOf } from '../../facts/tests/narrowing.ts';
import { codeLines, LONGEST_LINE, outlineOf, runs } from '../../facts/tests/outline.ts';
import type { Silencing, TestChange } from '../../facts/tests/test-change.ts';
import type { Trace } from '../rule.ts';
import { deletionIn, sideOf, surplusOf } from './patch.ts';

const SKIPS = [SKIP_MARK, SKIP_STATEMENT, FILE_SKIP];

export function silencingTrace(change: TestChange): Trace {
  return {
    path: change.path,
    find: (patch) => ownLine(change, patch) ?? rewordedLine(change, patch),
    remark: ({ kind }, name) =>
      kind === 'removed' ? `This ${name} removes that line.` : `That line is in this ${name}.`,
    isUndone: (patch, head) => !silencesOtherwise(change, patch) && (head === null || runsIn(change, head)),
  };
}

/** One marker may stand on several tests: the one nearest to this test's name is its own. */
function ownLine({ line, prints }: TestChange, patch: DiffLine[]): DiffLine | undefined {
  const { line: print, test } = prints;
  if (!line) return deletionIn(patch);
  const candidates = new Set(print && surplusOf(patch, line.was, (text) => bears(text, print)));
  const named = test && candidates.size > 1 ? patch.findIndex(({ text }) => bears(text, test)) : 0;
  const distances = patch.flatMap((each, at) => (candidates.has(each) ? { each, distance: Math.abs(at - named) } : []));
  return distances.sort((one, other) => one.distance - other.distance)[0]?.each;
}

/** A formatter or a person may have put the same thing in other words. */
function rewordedLine(change: TestChange, patch: DiffLine[]): DiffLine | undefined {
  const line = silencingsIn(change.path, patch).find(({ test }) => isSameTest(change, test))?.line;
  return line ? patch.find(({ kind, text }) => kind === line.was && text.includes(line.text)) : undefined;
}

function silencingsIn(path: string, patch: DiffLine[]): Silencing[] {
  const [before, after] = [sideOf(patch, 'removed'), sideOf(patch, 'added')];
  const narrowing = narrowingOf(path, before, after);
  const { differences } = compare(outlineOf(before), outlineOf(after));
  return narrowing ? [narrowing, ...differences] : differences;
}

function isSameTest({ prints }: TestChange, name: string | null): boolean {
  return prints.test === null || name === null || isWhole(name, prints.test);
}

/** A new marker may reach this test, unless it plainly belongs to another. */
function silencesOtherwise(change: TestChange, patch: DiffLine[]): boolean {
  const others = outlineOf(sideOf(patch, 'added')).filter(({ isTest, name }) => isTest && !isSameTest(change, name));
  const theirMarkers = new Set(others.map(({ skip }) => skip));
  const mayReach = (text: string) => {
    const line = text.trim().slice(0, LONGEST_LINE);
    return !theirMarkers.has(line) && SKIPS.some((idiom) => idiom.test(line));
  };
  return (
    surplusOf(patch, 'added', mayReach).length > 0 ||
    silencingsIn(change.path, patch).some(({ test }) => isSameTest(change, test))
  );
}

/** What the base has already is in no patch, so the head is asked too. */
function runsIn({ kind, line, prints }: TestChange, head: string): boolean {
  const outline = outlineOf(head);
  const { line: print, test } = prints;
  if (!line) return outline.some(runs);
  const own = outline.filter(({ name }) => test && name !== null && isWhole(name, test));
  if (own.some(({ skip }) => skip !== null)) return false;
  if (own.length > 0 && (kind === 'skipped' || kind === 'deleted')) return true;
  return print !== null && codeLines(head).some(({ text }) => bears(text, print)) === (line.was === 'removed');
}
