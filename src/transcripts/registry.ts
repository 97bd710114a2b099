import { claudeCode } from './claude-code/reader.ts';
import { openCode } from './opencode/reader.ts';
import type { Reader } from './reader.ts';

/** A file belongs to the first reader that identifies it. */
export const READERS: readonly Reader[] = [claudeCode, openCode];
