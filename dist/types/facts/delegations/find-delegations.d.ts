import type { Session } from '../../session/session.js';
import type { CallFact } from '../calls/call.js';
import { type Moment } from '../moment.js';
import { type Topic } from './topic.js';
import { type Verdict } from './verdict.js';
/** Work that one agent handed to another. Its words are read on demand, since few agents have a role. */
export interface Delegation {
    /** The call. Its text is the prompt. */
    at: Moment;
    agent: string;
    /** The subagent's; null where its transcript is absent. */
    thread: number | null;
    /** Shared with the calls that were issued together with it. */
    batch: string;
    /** How many tasks the prompt lists. */
    tasks(): number;
    topic(): Topic;
    /** Null where no report is on record, or it gives no verdict. */
    report(): Report | null;
}
export interface Report {
    /** Its text is the sentence that gives the verdict. */
    at: Moment;
    verdict: Verdict['verdict'];
}
export declare function findDelegations({ events }: Session, calls: CallFact[]): Delegation[];
