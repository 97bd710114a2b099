import { basename, dirname, extname, join } from 'node:path';
import { InputError } from '../../input/diagnostic.ts';
import type { Conversation } from '../conversation.ts';
import { firstString, type Head, headRecords } from '../head.ts';
import { readJsonList } from '../json/document.ts';
import { type RecordHandler, readJsonLines } from '../json/lines.ts';
import { type Fields, fieldsOf, folderOf, parseJson, stringOf, textOf, timeOf } from '../json/value.ts';
import type { Piece, Pieces, Reader } from '../reader.ts';
import { readSideFile, type SourceFile } from '../source-file.ts';
import { parseAroundBulk } from './bulk.ts';
import { RecordReader, uuidOf } from './records.ts';

const SESSION = 'claude-code-session';
const STREAM = 'claude-code-stream';
const ARRAY = 'claude-code-array';
const EXECUTION_FILE = 'claude-code-execution-file';
/** The one object that `--output-format json` prints without `--verbose`. */
const RESULT = 'claude-code-result';

const RICHNESS = { [SESSION]: 2, [STREAM]: 1, [ARRAY]: 1, [EXECUTION_FILE]: 1, [RESULT]: 0 };
const SESSION_OPENERS = new Set<unknown>([
  'queue-operation',
  'mode',
  'permission-mode',
  'last-prompt',
  'agent-setting',
]);
const STREAM_OPENERS = new Set<unknown>(['system', 'user', 'assistant', 'result']);

const SAVED_OUTPUT = /[\da-f-]{36}[\\/]tool-results[\\/]/;
/** The host leaves such a file empty when it is opened and closed with nothing said. */
const OWN_SESSION = /projects[\\/][^\\/]+[\\/][\da-f-]{36}\.jsonl$/;

const SAVE_AGAIN = 'Save it again once Claude Code has ended, or give the session file.';

export const claudeCode: Reader = {
  host: 'claude-code',
  identify: (head) => (head.json.startsWith('[') ? identifyList(head) : identifyLines(head)),
  read,
  locations: (env, home) => [
    join(env.CLAUDE_CONFIG_DIR || join(home, '.claude'), 'projects'),
    ...(env.RUNNER_TEMP ? [join(env.RUNNER_TEMP, 'claude-execution-output.json')] : []),
  ],
  isSideFile: ({ file, size }) => SAVED_OUTPUT.test(file.path) || (size === 0 && OWN_SESSION.test(file.path)),
  subagentFolder: ({ format, parent, file, id }) =>
    format === SESSION && !parent && /^[\w-]+$/.test(id) ? join(dirname(file.path), id, 'subagents') : null,
};

function pieceOf(head: Head, format: keyof typeof RICHNESS, id: string | undefined): Piece {
  const { file, json } = head;
  return {
    file,
    format,
    id: id || file.name,
    richness: RICHNESS[format],
    order: timeOf(firstString(json, 'timestamp')) ?? 0,
    workspace: folderOf(firstString(json, 'cwd')),
    activeAt: head.modifiedAt,
  };
}

function identifyList(head: Head): Piece[] {
  const opener = firstString(head.json, 'type');
  const id = firstString(head.json, 'session_id');
  if (!STREAM_OPENERS.has(opener) || !(id || firstString(head.json, 'subtype') === 'init')) return [];
  // The action saves the same list as the command line prints, indented.
  return [pieceOf(head, head.json.startsWith('[{') ? ARRAY : EXECUTION_FILE, id)];
}

function identifyLines(head: Head): Piece[] {
  let opening: Piece | undefined;
  for (const record of headRecords(head)) {
    if ((record.type === 'user' || record.type === 'assistant') && 'content' in fieldsOf(record.message)) {
      return [openingPiece(head, record) ?? sessionPiece(head, record)];
    }
    opening ??= openingPiece(head, record);
  }
  if (!head.whole) return [];
  if (opening) return [opening];
  // Cut within its first record.
  return head.json.startsWith('{"parentUuid":') ? [pieceOf(head, SESSION, undefined)] : [];
}

/** From any record of a stream, or from the bookkeeping that a session file opens with. */
function openingPiece(head: Head, { type, sessionId, session_id: streamId }: Fields): Piece | undefined {
  if (typeof sessionId === 'string') return SESSION_OPENERS.has(type) ? pieceOf(head, SESSION, sessionId) : undefined;
  if (typeof streamId !== 'string' || !STREAM_OPENERS.has(type)) return undefined;
  return pieceOf(head, type === 'result' ? RESULT : STREAM, streamId);
}

function sessionPiece(head: Head, record: Fields): Piece {
  const piece = pieceOf(head, SESSION, stringOf(record.sessionId));
  if (record.isSidechain !== true) return { ...piece, opening: uuidOf(record) };
  const id = stringOf(record.agentId) ?? head.file.name;
  return { ...piece, id, parent: textOf(record.sessionId), callId: stringOf(metaOf(head.file).toolUseId) };
}

/** What the host notes of a subagent, in a file beside its transcript. */
function metaOf({ path, cwd }: SourceFile): Fields {
  const text = readSideFile(dirname(path), `${basename(path, extname(path))}.meta.json`, cwd);
  return fieldsOf(parseJson(text?.trim() ?? ''));
}

function read(pieces: Pieces, conversation: Conversation): void {
  const [first] = pieces;
  if (first.format === RESULT) {
    throw new InputError('This holds only the final result, and no tool calls. Run Claude Code with --verbose.', {
      file: first.file.name,
    });
  }
  const isSubagent = first.parent !== undefined;
  if (isSubagent) conversation.agent = stringOf(metaOf(first.file).agentType) ?? conversation.agent;
  const reader = new RecordReader(conversation, {
    isStream: first.format !== SESSION,
    isSubagent,
    savedOutput: (name) => savedOutputOf(first, name, conversation),
  });
  const add: RecordHandler = (record, place) => reader.add(record, place);
  for (const { file, format } of pieces) {
    if (format === ARRAY || format === EXECUTION_FILE) readJsonList(file, add, SAVE_AGAIN);
    else readJsonLines(file, add, conversation.damaged, { amidText: format === STREAM, shortcut: parseAroundBulk });
  }
  reader.finish();
}

/** A long output is saved in `<session>/tool-results/`, and subagents are in `<session>/subagents/`. */
function savedOutputOf({ file, id, parent }: Piece, name: string, conversation: Conversation): string | null {
  const folder = dirname(file.path);
  if (parent === undefined) return conversation.savedOutput(folder, join(id, 'tool-results', name), file.cwd);
  if (basename(folder) !== 'subagents') return null;
  return conversation.savedOutput(dirname(folder), join('tool-results', name), file.cwd);
}
