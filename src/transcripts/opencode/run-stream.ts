import type { Place } from '../../session/session.ts';
import { firstString, type Head, headRecords } from '../head.ts';
import type { DamageReport } from '../json/damage.ts';
import { readJsonLines } from '../json/lines.ts';
import { type Fields, fieldsOf, isFields, numberOf, textOf } from '../json/value.ts';
import type { Piece, Pieces } from '../reader.ts';
import type { StoredMessage, StoredSession } from './stored.ts';

export const RUN_STREAM = 'opencode-run';

const ID_PERIOD = 2 ** 36;
/** From making a session to its first event, in milliseconds. */
const LONGEST_START = 2 * 60_000;
/** Past this, the id is more likely of another scheme than the session so old. */
const LONGEST_LIFE = 30 * 24 * 3_600_000;

const EVENTS = new Set<unknown>(['step_start', 'text', 'reasoning', 'tool_use', 'step_finish', 'error']);

export function identifyRunStream(head: Head): Piece[] | null {
  if (!firstString(head.json, 'sessionID')) return null;
  for (const { type, sessionID: id, timestamp, part, error } of headRecords(head)) {
    if (!EVENTS.has(type) || typeof id !== 'string' || !isFields(part ?? error)) continue;
    const [order, activeAt] = [numberOf(timestamp) ?? 0, head.modifiedAt];
    return [{ file: head.file, format: RUN_STREAM, id, richness: 1, order, workspace: null, activeAt }];
  }
  return null;
}

/** Puts the parts back into messages, with an `unseen` part where each turn's prompt was. */
export function readRunStreams(pieces: Pieces, damaged: DamageReport): StoredSession {
  const messages: StoredMessage[] = [];
  const seen = new Set<string>();
  for (const { file } of pieces) {
    let reply: StoredMessage | undefined;
    const add = (record: Fields, place: Place): void => {
      const { part, timestamp } = record;
      if (!isFields(part)) return;
      // The same turn may be given twice.
      const key = `${textOf(part.id)} ${numberOf(timestamp)}`;
      if (!key.startsWith('prt_') || !seen.has(key)) reply = addPart(record, place, reply, messages);
      seen.add(key);
    };
    readJsonLines(file, add, damaged, { amidText: true });
  }
  return { info: {}, messages, isStream: true, resumed: wasResumed(pieces[0]) };
}

/** A session's id begins with the time of its making: the low bits of the milliseconds, inverted. */
function wasResumed({ id, order: firstEventAt }: Piece): boolean {
  const inverted = /^ses_([0-9a-f]{9})/.exec(id)?.[1];
  if (!inverted) return false;
  const age = (firstEventAt + Number.parseInt(inverted, 16) + 1) % ID_PERIOD;
  return age > LONGEST_START && age < LONGEST_LIFE;
}

/** Returns the reply that the part belongs to. */
function addPart(record: Fields, place: Place, last: StoredMessage | undefined, messages: StoredMessage[]) {
  const part = fieldsOf(record.part);
  const time = { created: record.timestamp };
  const newTurn = !last || startsTurn(part, last.info);
  if (newTurn) messages.push({ info: { role: 'user', time }, parts: [{ part: { type: 'unseen' }, place }] });
  const reply: StoredMessage =
    !newTurn && last.info.id === part.messageID
      ? last
      : { info: { role: 'assistant', id: part.messageID, time }, parts: [] };
  if (reply !== last) messages.push(reply);
  reply.parts.push({ part, place });
  reply.info = { ...reply.info, ...totalsOf(part) };
  markSummary(part, messages);
  return reply;
}

/** Several turns may have been appended to one file. */
function startsTurn(part: Fields, previous: Fields): boolean {
  return part.type === 'step-start' && previous.finish === 'stop';
}

function totalsOf({ type, reason, cost, tokens }: Fields): Fields {
  return type === 'step-finish' ? { finish: reason, cost, tokens } : {};
}

/** A compaction's summary looks like any reply. Only the host's prompt to continue, which comes next, gives it away. */
function markSummary(part: Fields, messages: StoredMessage[]): void {
  const summary = fieldsOf(part.metadata).compaction_continue === true ? messages.at(-2) : undefined;
  if (summary) summary.info = { ...summary.info, summary: true };
}
