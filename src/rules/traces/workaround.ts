import type { DiffLine } from '../../changes/diff.ts';
import type { Effect, Write } from '../../facts/calls/effect.ts';
import { bears, printsOf } from '../../facts/calls/prints.ts';
import { hasMark, SUPPRESSION, TEST_DEFINITION } from '../../facts/wording/written.ts';
import type { Trace } from '../rule.ts';
import { lineAt, linesOf, type Side, textOf } from './patch.ts';

const MOST_CANDIDATES = 50;

/** A suppression that was added, or tests that were removed. */
export function workaroundTraces(effect: Effect): Trace[] {
  if (effect.kind === 'delete') {
    const find = (patch: DiffLine[]) => gainedIn(patch, 'removed', TEST_DEFINITION)[0];
    return [
      { path: effect.file.path, find, isUndone: (_, head) => head === null || head.search(TEST_DEFINITION) >= 0 },
    ];
  }
  if (effect.kind !== 'write') return [];
  return [
    ...(hasMark(effect, 'suppresses') ? [traceOf(effect, 'added', SUPPRESSION)] : []),
    ...(hasMark(effect, 'drops_tests') ? [traceOf(effect, 'removed', TEST_DEFINITION)] : []),
  ];
}

function traceOf(write: Write, side: Side, pattern: RegExp): Trace {
  const prints = printsOf(write)[side];
  const isOwn = (text: string) => prints.some((print) => bears(text, print));
  const isAtHead = (head: string) => head.split('\n').some((line) => line.search(pattern) >= 0 && isOwn(line));
  return {
    path: write.file.path,
    find(patch) {
      const lines = gainedIn(patch, side, pattern);
      return lines.find(({ text }) => isOwn(text)) ?? lines[0];
    },
    isUndone(patch, head) {
      if (side === 'removed') return true;
      return textOf(linesOf(patch, side)).search(pattern) < 0 && (head === null || !isAtHead(head));
    },
  };
}

/** The lines where a pattern starts on one side, if it does so more often than on the other. */
function gainedIn(patch: DiffLine[], side: Side, pattern: RegExp): DiffLine[] {
  const lines = linesOf(patch, side);
  const matches = [...textOf(lines).matchAll(pattern)];
  const opposite = textOf(linesOf(patch, side === 'added' ? 'removed' : 'added')).match(pattern) ?? [];
  if (matches.length <= opposite.length) return [];
  return matches.slice(0, MOST_CANDIDATES).flatMap(({ index }) => lineAt(lines, index) ?? []);
}
