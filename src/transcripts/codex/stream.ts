// `codex exec --json` prints one stream for each turn.
import type { Place } from '../../session/session.ts';
import type { Conversation } from '../conversation.ts';
import { firstString, type Head } from '../head.ts';
import { readJsonLines } from '../json/lines.ts';
import { type Fields, fieldsOf, numberOf } from '../json/value.ts';
import type { Piece, Pieces } from '../reader.ts';
import { STREAMED } from './identify.ts';
import { StreamItems } from './stream-items.ts';
import { usageOf } from './usage.ts';

export const STREAM = 'codex-exec';

const EVENT =
  /^\{ ?"(?:thread_id": ?"[\w-]{1,99}", ?")?type": ?"(?:(?:thread|turn)\.started|item\.(?:started|completed))".*/m;

interface Stream {
  name: string;
  records: [Fields, Place][];
  /** The session's tokens so far, when the turn ended. */
  total: number | null;
}

export function identifyStream({ file, json, modifiedAt }: Head): Piece[] | null {
  const first = json.includes('"thread.started"') || json.includes('"item.completed"') ? EVENT.exec(json) : null;
  if (!first) return null;
  const id = firstString(first[0], 'thread_id') ?? file.name;
  return [{ file, format: STREAM, id, richness: STREAMED, order: 0, workspace: null, activeAt: modifiedAt }];
}

export function readStreams(pieces: Pieces, conversation: Conversation): void {
  const records = inOrder(pieces.map((piece) => load(piece, conversation))).flatMap((stream) => stream.records);
  const items = new StreamItems(conversation, pieces[0].id);
  conversation.keepsHumanWords = false;
  conversation.startsMidway = !records.some(([{ type }]) => type === 'thread.started');
  let turn = 0;
  for (const [{ type, item, usage }, place] of records) {
    if (type === 'turn.started') {
      conversation.marker({ key: `turn${++turn}`, place, time: null }, 'unseen_prompt');
      conversation.endsMidTurn = true;
    } else if (type === 'turn.completed') {
      conversation.usage = [usageOf('unknown', fieldsOf(usage))];
      conversation.endsMidTurn = false;
    } else if (item) items.add(fieldsOf(item), type === 'item.completed', turn, place);
  }
}

function load({ file }: Piece, { damaged }: Conversation): Stream {
  const stream: Stream = { name: file.name, records: [], total: null };
  const add = (record: Fields, place: Place): void => {
    stream.records.push([record, place]);
    if (record.type === 'turn.completed') stream.total = numberOf(fieldsOf(record.usage).input_tokens);
  };
  readJsonLines(file, add, damaged, { amidText: true });
  return stream;
}

/** A stream has no times, but its count of tokens runs on from turn to turn. A turn that failed has none. */
function inOrder(streams: Stream[]): Stream[] {
  if (streams.every(({ total }) => total !== null)) return streams.sort((a, b) => (a.total ?? 0) - (b.total ?? 0));
  return streams.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}
