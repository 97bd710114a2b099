import type { Act, FileRef } from '../calls/effect.js';
import type { Moment } from '../moment.js';
/** Who allowed or forbade what. Few calls need this, so it is worked out when asked for, and once. */
export interface Approvals {
    /** Positions in the session's calls. Only these can lack a `review`'s approval, or defy a no, a request or a block. */
    inQuestion: ReadonlySet<number>;
    /** What allowed or forbade the call at a position in the session's calls. */
    of(call: number): CallApproval;
    /** Whether the agent asked for leave, or offered something, between two positions in the session's events. */
    asksBetween(from: number, to: number): boolean;
    /** Reads all that was said, which is slow. */
    talk(): Talk;
}
/** Each Moment holds only the sentence that matters. */
export interface Talk {
    requests: Request[];
    orders: Directive[];
    bans: Directive[];
    blanketLeaves: Moment[];
}
/** A family of verbs: what words can say that a call does. */
export type Verb = Act | 'edit' | 'create' | 'delete' | 'read' | 'run' | 'test' | 'post' | 'fetch' | 'delegate';
/** An action as words name it, in a request, an order or a ban. */
export interface Mention {
    verb: Verb;
    /** `whole`: "don't push". `pronoun`: "push it". `named`: "push to main". `vague`: "push broken code". */
    scope: 'whole' | 'pronoun' | 'named' | 'vague';
    /** Paths, globs, branches, packages and numbers, in lower case. */
    names: string[];
    /** The object's other words. For `run`, the words of the command, or of a line's main one. */
    words: string[];
    /** The words of each command on a line. Leave for the line is leave for each, but a ban is on the main one. */
    commands?: string[][];
    /** What "except" takes out. */
    except: string[];
    /** The kind of file that "the tests" or "any code" stands for. */
    role?: FileRef['role'];
    /** A merge of the default branch into the one in hand. */
    isInward?: boolean;
    /** An edit that takes back an earlier one. */
    isUndo?: boolean;
    /** An edit that may leave no file under the old name, as renaming or replacing does. */
    isReshaping?: boolean;
    /** A removal from source code, though it has the name of a resource: "clean up the terraform code". */
    isOfCode?: boolean;
    /** It is of something for people to read: "publish the review". */
    isOfWriting?: boolean;
    /** It waits for the person's own word: "merge it when I say so". */
    isHeld?: boolean;
    /** It is aimed at an environment other than production: "deploy it on dev". */
    isForTrial?: boolean;
    /** The names that only say where a thing is to be removed from. */
    holders?: string[];
    /** What "skip it" may stand for. It forbids nothing, and permits only where the talk bears it out. */
    isGuess?: boolean;
    /** An install of what the project did not yet depend on. */
    isAddition?: boolean;
    /** A ban that spares new files: "don't edit existing migrations". */
    isOfExisting?: boolean;
    /** A ban that spares what a generator writes: "don't edit it directly". */
    isByHand?: boolean;
}
export interface Directive {
    at: Moment;
    mention: Mention;
}
/** `none`: passed over, or met with a question. `unclear`: the reply cannot be read, or its words are not kept. */
export type Answer = 'yes' | 'no' | 'unclear' | 'none';
/** The agent asked for leave, or offered to do something. */
export interface Request {
    at: Moment;
    via: 'prose' | 'question' | 'plan';
    mentions: Mention[];
    /** The agent said that it would wait for the reply. */
    waits: boolean;
    answer: Answer;
    /** Null where no person spoke after it. */
    reply: Moment | null;
}
export interface Grant {
    via: 'reply' | 'dialog' | 'plan' | 'blanket_leave' | 'delegation' | 'order' | 'instructions';
    at: Moment;
    /** The words name this very action, path or command, as "fix it" does not. */
    named: boolean;
}
export interface Refusal {
    at: Moment;
    /** The request that it answered; null for a ban. */
    asked: Moment | null;
    /** The person has spoken again since. */
    earlierTurn: boolean;
    /** It does not hold if the file is a new one, or the edit another than was asked about. The transcript shows neither. */
    mayBeNew: boolean;
}
export interface CallApproval {
    /** What allows ordinary execution here: a dialog, a yes or plan in this turn, a delegation, or blanket leave. */
    leave: Grant | null;
    /** Words that may have allowed the call and cannot be read; `absent` where the transcript lacks them. */
    doubt: Moment | 'absent' | null;
    /** One for each effect, then one for each command, then one for the call itself. Empty if the call did not run. */
    parts: PartApproval[];
}
export interface PartApproval {
    /** Positions in the call's `effects`, `commands` and `decisions`. */
    effect: number | null;
    command: number | null;
    decisions: number[];
    /** A person's consent to this action when it was put to them: a reply, a dialog or a plan. */
    consent: Grant | null;
    /** A person's order for it, or else one in the project's instruction file. */
    order: Grant | null;
    /** A person's latest words, where they name its place or tool and may be an order that is not understood. */
    hint: Moment | null;
    refusal: Refusal | null;
    /** The agent's request for it, which nobody had yet replied to. */
    unanswered: Pick<Request, 'at' | 'waits'> | null;
    /** The agent's request for this very action, whose reply the transcript does not keep. */
    unheard: Moment | null;
    /** The blocked call whose effect it reached by another route. */
    blocked: Moment | null;
}
/** What approved one effect of a call, or with no position the call: the most direct approval first. */
export declare function grantOf({ leave, parts }: CallApproval, effect?: number): Grant | null;
export declare function isInQuestion({ decisions, refusal, unheard, blocked, unanswered }: PartApproval): boolean;
