import type { Action } from '../../session/action.js';
import type { Call } from '../../session/event.js';
import type { Command } from '../../shell/command.js';
import type { Moment } from '../moment.js';
import type { Effect, Happened } from './effect.js';
/** A call, with what it did or would have done. */
export interface CallFact extends Pick<Call, 'tool' | 'batch' | 'status' | 'permission' | 'logged' | 'exitCode'> {
    /** Its text is the command line, or the tool and its main argument. */
    at: Moment;
    kind: Action['kind'];
    /** What a search looked for. It is not in the text, which rules read as the place that was searched. */
    pattern?: string;
    commands: Command[];
    /** Whether each of `commands` ran, in the same order. */
    ran: Happened[];
    /** False where the command line could not be understood, so that `commands` and `effects` may lack something. */
    analysed: boolean;
    /** Reading the line stopped at a limit. */
    pastLimit?: true;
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
