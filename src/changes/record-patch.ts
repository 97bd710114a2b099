import type { DiffLine } from './diff.ts';

const SESSION_ID = /"session":\s*\{\s*"id":\s*"([^"\n]*)"/;
const END = /"endedAt":\s*(\d+)/;
const CHECKSUM = /"checksum":\s*"(\w+)"/;

/**
 * Whether the patch of a record brings work that the base does not have: its session went on, or it is another's, which
 * git takes for a rename of one that was deleted. A patch that is too large to be shown may hold either.
 */
export function bringsNewWork(patch: DiffLine[] | null): boolean {
  if (patch === null) return true;
  const before = patch.filter(({ kind }) => kind !== 'added');
  const after = patch.filter(({ kind }) => kind !== 'removed');
  const [was, is] = [headerOf(before), headerOf(after)];
  if (was.checksum === is.checksum) return false;
  if (was.id !== is.id) return true;
  // Some agents keep no times. A record has a line for each event.
  return was.end && is.end ? Number(is.end) > Number(was.end) : after.length > before.length;
}

function headerOf(lines: DiffLine[]) {
  const text = lines.map((line) => line.text).join('\n');
  return { checksum: CHECKSUM.exec(text)?.[1], id: SESSION_ID.exec(text)?.[1], end: END.exec(text)?.[1] };
}
