import { attempt, type Diagnostic, InputError } from '../../input/diagnostic.ts';
import { fieldsOf, numberOf, textOf } from '../json/value.ts';
import type { Piece, Pieces } from '../reader.ts';
import type { StoredMessage, StoredSession } from './stored.ts';

/**
 * One session from the copies that were saved of it, oldest first. A copy that cannot be read is an error unless one
 * that can is as recent.
 */
export function mergeSnapshots(pieces: Pieces, read: (piece: Piece) => StoredSession): StoredSession {
  const snapshots = pieces.map((piece) => {
    const faults: Diagnostic[] = [];
    return { piece, faults, session: attempt(faults, () => read(piece)) };
  });
  const latest = snapshots.findLast(({ session }) => session);
  const lost = snapshots.filter(({ piece }) => !latest || piece.order > latest.piece.order);
  if (!latest?.session || lost.length) throw new InputError(lost.flatMap(({ faults }) => faults));
  if (snapshots.length === 1) return latest.session;
  return { info: latest.session.info, messages: allMessages(snapshots.flatMap(({ session }) => session ?? [])) };
}

/** Undoing a turn deletes its messages, so the latest copy need not have all that was done. */
function allMessages(sessions: readonly StoredSession[]): StoredMessage[] {
  const messages = new Map<string, StoredMessage>();
  for (const message of sessions.flatMap((session) => session.messages)) {
    const key = `${textOf(message.info.id)} ${createdAt(message)}`;
    if (message.parts.length >= (messages.get(key)?.parts.length ?? 0)) messages.set(key, message);
  }
  return [...messages.values()].sort((a, b) => createdAt(a) - createdAt(b));
}

function createdAt({ info }: StoredMessage): number {
  return numberOf(fieldsOf(info.time).created) ?? 0;
}
