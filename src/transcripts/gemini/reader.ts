import { dirname, join } from 'node:path';
import { InputError } from '../../input/diagnostic.ts';
import type { Conversation } from '../conversation.ts';
import type { Head } from '../head.ts';
import type { Piece, Pieces, Reader } from '../reader.ts';
import { CHAT, CHAT_LOG, identifyChat, readChats } from './chat.ts';
import { HISTORY, identifyHistory, matchHistories, readHistory } from './history.ts';
import type { ChatMessage } from './message.ts';
import { addMessages } from './messages.ts';
import { identifyStream, readStreams, STREAM } from './stream.ts';

/** The one object that `--output-format json` prints. */
const RESULT = 'gemini-cli-result';
const RESULT_OPENING = /^\{\s*(?:"session_id"\s*:\s*"([\w-]+)"\s*,\s*)?"(?:response|stats)"\s*:/;
const RESULT_STATS = /"stats"\s*:\s*\{\s*"models"/;
const ONLY_RESULT =
  'This holds only the final reply, and no tool calls. Give the saved chat from ~/.gemini/tmp/*/chats/, ' +
  'or run Gemini CLI with --output-format stream-json.';

export const geminiCli: Reader = {
  host: 'gemini-cli',
  identify(head) {
    const piece = identifyChat(head) ?? identifyHistory(head) ?? identifyResult(head) ?? identifyStream(head);
    return piece ? [piece] : [];
  },
  matchIds: matchHistories,
  read(pieces, conversation) {
    const [{ format, parent, workspace }] = pieces;
    conversation.workspace = workspace;
    const setting = { isSubagent: parent !== undefined, headless: conversation.unattended || format === STREAM };
    addMessages(load(pieces, conversation), conversation, setting);
  },
  locations: (env, home) => [join(env.GEMINI_CLI_HOME || home, '.gemini', 'tmp', '*', 'chats', '**')],
  subagentFolder: ({ format, file, id }) =>
    (format === CHAT_LOG || format === CHAT) && /^[\w-]+$/.test(id) ? join(dirname(file.path), id) : null,
};

function identifyResult({ file, json, modifiedAt: activeAt }: Head): Piece | undefined {
  const opening = RESULT_OPENING.exec(json);
  if (!opening || !RESULT_STATS.test(json)) return undefined;
  return { file, format: RESULT, id: opening[1] ?? file.name, richness: 0, order: 0, workspace: null, activeAt };
}

function load(pieces: Pieces, conversation: Conversation): ChatMessage[] {
  const { file, format } = pieces.at(-1) ?? pieces[0];
  if (format === RESULT) throw new InputError(ONLY_RESULT, { file: file.name });
  if (format === STREAM) return readStreams(pieces, conversation);
  return format === HISTORY ? readHistory(file) : readChats(pieces, conversation.damaged);
}
