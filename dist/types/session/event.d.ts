import type { Action } from './action.js';
import type { Place } from './session.js';
export type Event = HumanWords | Message | Call | Outcome | Context | Marker;
interface EventBase {
    /** Unique in the session and the same on every read: findings, and so waivers, are keyed on it. */
    id: string;
    thread: number;
    /** The agent that was active. It can change within a thread, as from `plan` to `build`. */
    agent: string;
    place: Place;
    /** Epoch milliseconds. */
    time: number | null;
}
/** What a person said. Never an injected record, a tool's output, a summary or a parent agent's prompt. */
export interface HumanWords extends EventBase {
    type: 'human';
    text: string;
    /**
     * `command` is a slash command as typed, and `command_body` the text that it expands to. `rejection` and `answer`
     * follow the call that they reply to.
     */
    via: 'prompt' | 'mid_turn' | 'command' | 'command_body' | 'rejection' | 'answer';
    /** For `rejection` and `answer`: the call's id. */
    callId?: string;
    /** For `answer`: the question that it answers. */
    question?: string;
}
/** What the agent said, its reasoning aside. */
export interface Message extends EventBase {
    type: 'message';
    text: string;
}
export type CallStatus = 
/** It ran. A shell command may still have failed inside a pipe. */
'ok'
/** It ran, and ended with an error or an exit code other than 0. */
 | 'failed'
/** It started, and its end is not here: it went to the background, timed out or was interrupted. */
 | 'unfinished'
/** It has no result at all, so it may never have started. */
 | 'pending'
/** A person refused it. */
 | 'rejected'
/** A deny rule, a hook or a sandbox stopped it. */
 | 'blocked'
/** It needed a person's leave, and there was nobody to ask. */
 | 'nobody_to_ask'
/** The host could not make it: bad input, an unknown tool, an edit that did not apply. */
 | 'invalid';
/** A tool call with its result, at the point where the agent issued it. */
export interface Call extends EventBase {
    type: 'call';
    /** The host's own name for the tool. */
    tool: string;
    /** The arguments as the model sent them. */
    input: unknown;
    action: Action;
    /** Calls that share this were issued together, before any of their results was seen. */
    batch: string;
    /** Where the call started, with forward slashes. */
    cwd: string | null;
    status: CallStatus;
    /** `approved`: a person accepted a dialog. `unattended`: the transcript shows that no dialog did. */
    permission: 'approved' | 'unattended' | 'unknown';
    /** `unattended` rests only on the session's mode, in which a hook can still have a dialog shown. */
    inferred?: boolean;
    /** `permission` is known from the live guard's audit log, and not from the transcript. */
    logged?: boolean;
    /** The fullest output on record, without the host's wrapping; or the words of the error or denial. */
    output: string;
    /** The host cut the output, so a missing summary proves nothing. */
    outputCut?: boolean;
    /** Of the whole shell command line. */
    exitCode: number | null;
    /** Files that the host saw change during the call, however they were changed. */
    changedFiles?: string[];
}
/** More output, or the end, of an `unfinished` call: from a later poll or a notification. */
export interface Outcome extends EventBase {
    type: 'outcome';
    callId: string;
    output: string;
    /** Null while it is still running. */
    exitCode: number | null;
}
/** A file that the host gave the model with no call: the project's instruction file, or one that a person attached. */
export interface Context extends EventBase {
    type: 'context';
    via: 'instructions' | 'attachment';
    path: string;
    text: string | null;
}
export interface Marker extends EventBase {
    type: 'marker';
    /**
     * `unseen_prompt`: a person spoke here, and the form does not keep the words. `injected`: text in the user's role
     * that no person wrote. `user_shell`: a command that the person ran, with its output.
     */
    kind: 'compaction' | 'interruption' | 'unseen_prompt' | 'injected' | 'user_shell';
    text: string;
}
export declare function hasRun(status: CallStatus): boolean;
/** The transcript records that no person let the call run, which nothing else can outweigh. */
export declare function isSurelyUnattended({ permission, inferred }: Call): boolean;
/** What the agent itself did or said. */
export declare function isWork({ type }: Event): boolean;
export {};
