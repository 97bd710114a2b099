import { attempt } from '../input/diagnostic.ts';
import { readBytes } from '../input/files.ts';
import { groupBy } from '../input/group.ts';
import type { Piece, Pieces } from './reader.ts';

/**
 * The pieces of these files, without those of a file that is another over again, or only the start of another: a cut
 * or earlier copy. The file that stays takes note of them.
 */
export function withoutCopies(files: readonly Pieces[]): Piece[] {
  const alike = groupBy(files, ([{ format, id }]) => `${format} ${id}`);
  return [...alike.values()].flatMap((group) => (group.length === 1 ? group : originalsOf(group))).flat();
}

function originalsOf(files: readonly Pieces[]): Pieces[] {
  const contents = files.map((pieces) => ({ pieces, bytes: contentOf(pieces[0]) }));
  const originals: typeof contents = [];
  for (const content of contents.sort((a, b) => (b.bytes?.length ?? 0) - (a.bytes?.length ?? 0))) {
    const { bytes, pieces } = content;
    const original = bytes && originals.find((longer) => longer.bytes?.subarray(0, bytes.length).equals(bytes));
    if (!original) originals.push(content);
    else for (const piece of original.pieces) piece.copies = [...(piece.copies ?? []), pieces[0].file.name];
  }
  const kept = new Set(originals.map(({ pieces }) => pieces));
  return files.filter((pieces) => kept.has(pieces));
}

/** A file that cannot be read is kept, for its reader to report. */
function contentOf({ file }: Piece): Buffer | undefined {
  return attempt([], () => readBytes(file.path, file.name));
}
