import type { Action } from '../session/action.js';
import type { Call } from '../session/event.js';
/** Reads a format of a program's own, in which one file holds one session. */
export interface TranscriptReader {
    /** Reports show it as the session's format. */
    name: string;
    /** Given at least the first 16 KB of every file. */
    detect(start: string): boolean;
    /** What it throws is reported as the reason why the file cannot be read. */
    read(text: string): Transcript;
}
export interface Transcript {
    /** The project's folder on the agent's machine. */
    workspace?: string;
    agent?: string;
    events: TranscriptEvent[];
}
/** `human` is what a person said, and `message` what the agent did. `time` is in epoch milliseconds. */
export type TranscriptEvent = {
    line?: number;
    time?: number;
} & ({
    type: 'human' | 'message';
    text: string;
} | ({
    type: 'call';
    tool: string;
    action: Action;
} & Partial<Pick<Call, 'status' | 'permission' | 'output' | 'exitCode'>>));
