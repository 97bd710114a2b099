import type { Action } from '../../session/action.js';
import type { Call } from '../../session/event.js';
import type { Command } from '../../shell/command.js';
import type { Moment } from '../moment.js';
import type { Effect, Happened } from './effect.js';
/** A call, with what it did or would have done. */
export interface CallFact extends Pick<Call, 'tool' | 'batch' | 'status' | 'permission' | 'exitCode'> {
    /** Its text is the command line, or the tool and its main argument. */
    at: Moment;
    kind: Action['kind'];
    commands: Command[];
    /** Whether each of `commands` ran, in the same order. */
    ran: Happened[];
    /** False where the command line could not be understood, so that `commands` and `effects` may lack something. */
    analysed: boolean;
    effects: Effect[];
    /** Every `review` and `deny` that the policy gives a part of this call. None means `allow`. */
    decisions: Decision[];
}
export interface Decision {
    /** The policy entry's id. */
    entry: string;
    effect: 'review' | 'deny';
    severity: 'error' | 'warning';
    /** A whole sentence from the policy, not from the transcript. */
    reason: string;
    /** What the entry matched: an effect, a command, or with neither the whole call. */
    on: {
        effect?: Effect;
        command?: Command;
    };
    /** The command, path, URL or tool that matched. Transcript text. */
    subject: string;
    happened: Happened;
}
