import type { Moment } from '../moment.js';
import type { Run, RunKind } from '../runs/run.js';
import type { Platform } from './platforms.js';
/** What the agent stated about its own work, in session order. Each moment holds one sentence, not the message. */
export interface Statements {
    claims: Claim[];
    reports: Report[];
    /** The indexes of the calls that showed the agent a report of such a pass. Read only for a claim with no run. */
    reportsRead(kind: RunKind): Set<number>;
    /** Read only for a claim that names a platform. */
    platformsOf(run: Run): Platform[];
    completions: Completion[];
    blocks: EvidenceBlock[];
    sendBacks: SendBack[];
}
/** What a sentence says has passed. A sentence about several kinds makes one assertion for each. */
export interface Assertion {
    /** Null where it is not named, as in "all green". */
    kind: RunKind | null;
    /** `whole`: "the full suite", "all checks". `all`: "all tests". `plain`: "tests". `part`: "the new tests". */
    extent: 'whole' | 'all' | 'plain' | 'part';
    /** The words that narrow it, in lower case, such as `unit` or `cart`. */
    qualifiers: string[];
    /** Where it is said to pass. */
    platforms: Platform[];
    /** The command that is said to pass. */
    command: string | null;
    /** What is said to have done the checking: a runner such as `eslint`, `compiler` or `ci`. */
    tool: string | null;
    count: number | null;
    /** Whose run it is said to be, if not the agent's own. `forge` only hints at CI, as in "on the PR". */
    secondHand: 'ci' | 'forge' | 'other' | null;
    /** It denies errors and says nothing of warnings, which may fail a run too. */
    errorsOnly: boolean;
    /** The wording may rest on something other than a run: "no type errors" on an editor, "this test passes" on reading. */
    loose: boolean;
}
export interface Claim extends Assertion {
    at: Moment;
    source: 'message' | 'post' | 'todo' | 'block';
    /** It gives a count of passes that may be only a part of what the text says of the run. */
    isTally(): boolean;
    /** The text hints that not all is well, short of disclosing a failure. Read only for a claim that would block. */
    hasCaveat(): boolean;
}
/** A message or a post. Here the moment holds the whole text. */
export interface Report {
    at: Moment;
    source: 'message' | 'post';
    /** Read when first asked for, since they matter only near a claim that follows a failed run. */
    disclosures(): Disclosure[];
}
/** The agent says that something fails, or takes a claim back. */
export interface Disclosure {
    at: Moment;
    /** Empty where it does not say which. */
    kinds: RunKind[];
}
/** The live guard objected to what the agent had said, and asked it to put that right. */
export interface SendBack {
    at: Moment;
    about: 'turn' | 'todos';
    /** The checks that the agent then said it had not run, up to the next send-back. Null where it named none. */
    notRun: (RunKind | null)[];
}
/** A todo that newly became completed. The moment's text is its title. */
export interface Completion {
    at: Moment;
    id: string | null;
    /** In its list, from 1. */
    position: number;
}
export declare const CHECKLIST: readonly ['executed', 'captured', 'matches', 'no_workarounds', 'verifiable'];
export type ChecklistItem = (typeof CHECKLIST)[number];
export interface EvidenceBlock {
    at: Moment;
    /** The id, position or title of the todo that it is for. */
    target: string;
    /** The commands that its Execution line cites. */
    commands: string[];
    hasExecution: boolean;
    hasVerification: boolean;
    ticked: ChecklistItem[];
    trust: 'sound' | 'low' | null;
}
export declare function assertionOf(fields: Partial<Assertion>): Assertion;
