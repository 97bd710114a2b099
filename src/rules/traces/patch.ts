import type { DiffLine } from '../../changes/diff.ts';

export type Side = 'added' | 'removed';

export const linesOf = (patch: DiffLine[], side: Side): DiffLine[] => patch.filter(({ kind }) => kind === side);

export const textOf = (lines: DiffLine[]): string => lines.map(({ text }) => text).join('\n');

/** What a patch shows of the file before or after. */
export function sideOf(patch: DiffLine[], side: Side): string {
  return textOf(patch.filter(({ kind }) => kind === side || kind === 'context'));
}

/** The line that holds an offset into `textOf(lines)`. */
export function lineAt(lines: DiffLine[], offset: number): DiffLine | undefined {
  let end = 0;
  return lines.find(({ text }) => {
    end += text.length + 1;
    return offset < end;
  });
}

/** The lines of one side that pass a test; none if the other side has as many, as when a line only moved. */
export function surplusOf(patch: DiffLine[], side: Side, test: (text: string) => boolean): DiffLine[] {
  const matches = patch.filter(({ kind, text }) => kind !== 'context' && test(text));
  const own = linesOf(matches, side);
  return own.length * 2 > matches.length ? own : [];
}

/** Where a review can comment on the file as a whole. */
export function firstChangeIn(patch: DiffLine[]): DiffLine | undefined {
  return patch.find(({ kind }) => kind === 'added') ?? patch.find(({ kind }) => kind === 'removed');
}

/** The first line of a patch that removes its whole file. */
export function deletionIn(patch: DiffLine[]): DiffLine | undefined {
  return patch.every(({ kind }) => kind === 'removed') ? patch[0] : undefined;
}
