import { closeSync, openSync, readSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { reading } from '../../input/files.ts';
import { firstString, type Head, headRecords } from '../head.ts';
import { type Fields, fieldsOf, folderOf, isFields, stringOf, textOf, timeOf } from '../json/value.ts';
import type { Piece } from '../reader.ts';

const EVENTS = 'copilot-events';
export const STREAM = 'copilot-json';
export const WORKFLOW = 'gh-aw';

const CUE = /"type": ?"(?:session|user|assistant|tool)\.[a-z_]{1,40}"/;
const WORKFLOW_CUE = /"type": ?"session\.(?:init|format)"/;
const CONVERSATION = new Set<unknown>(['user.message', 'assistant.message', 'tool.execution_start']);
const RESULT_TYPE = '"type": ?"result"';
const SESSION_ID = String.raw`"sessionId": ?"([\w-]{1,200})"`;
const NEAR = ',[^{}]{0,200}?';
const RESULT = new RegExp(`${RESULT_TYPE}${NEAR}${SESSION_ID}|${SESSION_ID}${NEAR}${RESULT_TYPE}`, 'g');
const LONGEST_PRELUDE = 1024 * 1024;
/** The last line lists the files that were changed. */
const TAIL_LENGTH = 256 * 1024;

export function identifyEvents(head: Head): Piece[] {
  if (!CUE.test(head.json)) return [];
  // An engine that was cut short may have no `session.init`.
  if (WORKFLOW_CUE.test(head.json) || head.file.path.endsWith('agent-session.jsonl')) return identifyWorkflow(head);
  for (const record of headRecords(head)) {
    if (!isFields(record.data)) continue;
    const piece = pieceOf(record, head);
    if (piece) return [piece];
  }
  return [];
}

function identifyWorkflow(head: Head): Piece[] {
  const [first] = headRecords(head);
  if (!isFields(first?.data)) return [];
  const id = firstString(head.json, 'sessionId');
  // The agent's events may begin further on than this head reaches.
  if (!id && !head.whole && head.text.length < LONGEST_PRELUDE) return [];
  const richness = first.type === 'session.format' ? 2 : 3;
  const { file, modifiedAt: activeAt } = head;
  return [{ file, format: WORKFLOW, id: id ?? file.name, richness, order: head.size, workspace: null, activeAt }];
}

function pieceOf({ type, data, id, timestamp, ephemeral }: Fields, head: Head): Piece | undefined {
  const { sessionId, context } = fieldsOf(data);
  const piece = { file: head.file, order: timeOf(timestamp) ?? 0, workspace: null, activeAt: head.modifiedAt };
  if (type === 'session.start' && typeof sessionId === 'string') {
    return { ...piece, format: EVENTS, id: sessionId, richness: 4, workspace: folderOf(fieldsOf(context).cwd) };
  }
  if (ephemeral === true) return { ...piece, format: STREAM, id: idInResult(head) ?? textOf(id), richness: 1 };
  if (!CONVERSATION.has(type)) return undefined;
  // A stream that was filtered, or a log that has lost its start.
  const streamId = idInResult(head);
  if (streamId) return { ...piece, format: STREAM, id: streamId, richness: 1 };
  const folder = basename(head.file.path) === 'events.jsonl' ? basename(dirname(head.file.path)) : undefined;
  return { ...piece, format: EVENTS, id: folder ?? stringOf(id) ?? head.file.name, richness: 4 };
}

/** A stream names its session only in its last line. */
function idInResult(head: Head): string | undefined {
  const last = [...(head.whole ? head.text : tailOf(head)).matchAll(RESULT)].at(-1);
  return last?.[1] ?? last?.[2];
}

function tailOf({ file, size }: Head): string {
  const descriptor = reading(file.name, () => openSync(file.path, 'r'));
  try {
    const bytes = Buffer.allocUnsafe(Math.min(size, TAIL_LENGTH));
    return bytes.toString('utf8', 0, readSync(descriptor, bytes, { position: size - bytes.length }));
  } finally {
    closeSync(descriptor);
  }
}
