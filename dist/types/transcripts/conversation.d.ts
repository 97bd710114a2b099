import type { Diagnostic } from '../input/diagnostic.js';
import type { Call, Context, Event, HumanWords, Marker, Outcome } from '../session/event.js';
import type { Gap, ModelUsage, Place } from '../session/session.js';
import type { DamageReport } from './json/lines.js';
/** Where and when something was recorded. `key` is the host's id for it, which need not be unique. */
export interface Origin {
    key: string;
    place: Place;
    time: number | null;
}
/** What a reader knows of the subagent that a call started. */
export interface Delegation {
    /** The host's id for the call. */
    callId: string;
    /** The id of the subagent's conversation, to be looked for among the other files. */
    child?: string;
    /** The subagent's conversation, where the parent's file holds it. */
    inline?: Conversation;
    /** Fills in the subagent's calls from notes in the parent's file, for want of its own. Says whether that was all. */
    replay?: (conversation: Conversation) => boolean;
    /** No dialog could be shown, to the subagent either. */
    unattended: boolean;
}
/** What the conversations of one session have in common while it is read. */
export interface Reading {
    /** How often each key has been used. */
    keys: Map<string, number>;
    gaps: Gap[];
    diagnostics: Diagnostic[];
}
type Details<T extends Event> = Omit<T, 'type' | 'id' | 'thread' | 'agent' | 'place' | 'time'>;
/** The events of one agent, as a reader writes them down. Subagents are joined to it afterwards. */
export declare class Conversation {
    #private;
    readonly events: Event[];
    readonly delegations: Map<Call, Delegation>;
    /** Every branch on record, the latest last. */
    readonly branches: Set<string>;
    /** One entry for each reply of a model. */
    usage: ModelUsage[];
    usageIncludesSubagents: boolean;
    cost: number | null;
    /** The agent that is active now. */
    agent: string;
    tools?: string[];
    workspace: string | null;
    keepsHumanWords: boolean;
    startsMidway: boolean;
    endsMidTurn: boolean;
    /** Inherited from the delegation, for a subagent. */
    readonly unattended: boolean;
    constructor(reading: Reading, agent?: string, unattended?: boolean);
    /** A conversation for a subagent whose records are among this one's. */
    subagent(agent: string, unattended: boolean): Conversation;
    human(origin: Origin, words: Details<HumanWords>): void;
    message({ key, place, time }: Origin, text: string): void;
    marker(origin: Origin, kind: Marker['kind'], text?: string): void;
    context(origin: Origin, file: Details<Context>): void;
    outcome(origin: Origin, outcome: Details<Outcome>): void;
    /** A call with no result yet. The reader fills that in. Its fields are written out, since spreading is slow. */
    call({ key, place, time }: Origin, request: Pick<Call, 'tool' | 'input' | 'action' | 'batch' | 'cwd'>): Call;
    readonly damaged: DamageReport;
}
export {};
