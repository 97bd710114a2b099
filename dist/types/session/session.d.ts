import type { Event } from './event.js';
/** One conversation of one agent, with its subagents, whichever program and form recorded it. */
export interface Session extends SessionInfo {
    /** In the order in which they happened. A subagent's events come after the call that delegated to it. */
    events: Event[];
    /** For a branch of a forked session: the events, by id, that an earlier branch has too, and where it has them. */
    inherited?: ReadonlyMap<string, EventAddress>;
}
export interface EventAddress {
    session: string;
    event: string;
}
export interface SessionInfo {
    id: string;
    /** The form that it was read from, such as `opencode-export`. */
    format: string;
    /** The program that ran the agent, such as `claude-code`. */
    host: string;
    files: string[];
    /** The project folder on the agent's machine, with forward slashes. */
    workspace: string | null;
    branch: string | null;
    /** The main agent first. `Event.thread` is an index into this list. */
    threads: Thread[];
    /** False for a form that leaves out what people said, such as a stream. */
    keepsHumanWords: boolean;
    /** The conversation began before its first event: it was resumed, or is a subagent's given without its parent. */
    startsMidway: boolean;
    /** The agent had not finished its turn when the transcript ended. */
    endsMidTurn: boolean;
    gaps: Gap[];
    /** Epoch milliseconds. */
    startedAt: number | null;
    endedAt: number | null;
    /** Dollars, subagents included. */
    cost: number | null;
    usage: ModelUsage[];
}
export interface Thread {
    /** The agent's name when the thread began: `build`, `validator`, or `main` where the host gives it none. */
    agent: string;
    /** The `id` of the call that started it; null for the main agent. */
    delegatedBy: string | null;
    /** The tools that the agent was limited to, where the transcript says. */
    tools?: string[];
}
/** A part of the session that is known to be missing. */
export interface Gap {
    kind: 'damaged' | 'missing_subagent';
    place: Place;
}
export interface Place {
    file: string;
    /** From 1; null in a form that has no lines, such as a database. */
    line: number | null;
}
/** Tokens for one model, in order of first use. `input` leaves out what was read from or written to the cache. */
export interface ModelUsage {
    model: string;
    input: number;
    output: number;
    cacheRead: number;
    cacheWrite: number;
}
/** How `export` ends a record's name. It is a convention: a record is known by its content. */
export declare const RECORD_SUFFIX = ".record.json";
