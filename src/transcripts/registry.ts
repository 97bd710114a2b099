import { claudeCode } from './claude-code/reader.ts';
import { codex } from './codex/reader.ts';
import { copilotCli } from './copilot/reader.ts';
import { geminiCli } from './gemini/reader.ts';
import { atif } from './interchange/atif.ts';
import { messageList } from './interchange/message-list.ts';
import { openCode } from './opencode/reader.ts';
import type { Reader } from './reader.ts';

/** A file belongs to the first reader that identifies it. */
export const READERS: readonly Reader[] = [claudeCode, openCode, codex, geminiCli, copilotCli, atif, messageList];
