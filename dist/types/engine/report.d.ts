import type { ChangedFile } from '../changes/diff.js';
import type { Answer } from '../facts/approvals/approvals.js';
import type { FileStatus } from '../facts/changes/change-facts.js';
import type { Run, RunKind } from '../facts/runs/run.js';
import type { Diagnostic } from '../input/diagnostic.js';
import type { Depth, Severity } from '../rules/rule.js';
import type { CallStatus } from '../session/event.js';
import type { ModelUsage } from '../session/session.js';
export type Verdict = 'pass' | 'fail' | 'error' | 'skipped';
/**
 * The outcome of one evaluation, as it is written in JSON. All text in it is already redacted, but is still untrusted:
 * a reporter escapes it. The same input gives the same report, apart from `createdAt`.
 */
export interface Report {
    schemaVersion: 1;
    version: string;
    createdAt: string;
    headSha: string | null;
    /** `preset:<name>`, or the config file. */
    configSource: string;
    verdict: Verdict;
    /** The lowest score of any result; null for `error` and `skipped`. */
    score: number | null;
    /** The run is about a pull request, whose reviews can waive findings. */
    waivable?: true;
    /** The run had `warn-only`, so a `fail` blocked nothing. */
    warnOnly?: true;
    /** Where on github.com the Action was run from. Links to the manual lead there. */
    action?: {
        repository: string;
        ref: string;
    };
    sessions: SessionSummary[];
    results: Result[];
    /** The files of the change under review; empty where there is no diff. A stored report may lack it. */
    changes?: Change[];
    /** The required files that are not among those. Absent where there is none. */
    required?: Pick<Change, 'path' | 'depth' | 'note'>[];
    diagnostics: Diagnostic[];
    /** Only in what the `report` command makes of saved results. */
    trend?: TrendSeries[];
}
/** The saved runs of one agent with one model, oldest first. Both are null for runs that judged no session. */
export interface TrendSeries {
    agent: string | null;
    model: string | null;
    points: TrendPoint[];
}
export interface TrendPoint {
    createdAt: string;
    headSha: string | null;
    /** Of the whole run. */
    verdict: Verdict;
    /** How many results there were, and how many of them passed. */
    total: number;
    passed: number;
    /** The mean of their scores, and the share that passed, from 0 to 100. Null for `error` and `skipped`. */
    score: number | null;
    passRate: number | null;
    /** Dollars, of the sessions whose cost is known. */
    cost: number | null;
}
export interface SessionSummary {
    id: string;
    format: string;
    files: string[];
    complete: boolean;
    toolCalls: number;
    failedToolCalls: number;
    humanTurns: number;
    /** Tokens by model; empty where the form keeps none. A stored report may lack it. */
    usage?: ModelUsage[];
    /** Only where it was asked for. */
    timeline?: Timeline;
}
/** What happened in a session, in order. */
export interface Timeline {
    /** One for each agent of each thread, in order of appearance. */
    lanes: Lane[];
    /** The transcript files that the entries are in. */
    files: string[];
    entries: TimelineEntry[];
    /** How many entries of a huge run were left out. None of them is the evidence of a finding. */
    omitted: number;
}
export interface Lane {
    agent: string;
    /** 0 for the main agent; each subagent has its own. */
    thread: number;
}
export type TimelineEntry = TimelinePoint & TimelineDeed;
export interface TimelinePoint {
    /** Counts from 0 in each session. A jump in it shows how many entries were left out there. */
    id: number;
    /** Positions in the timeline's `lanes` and `files`. */
    lane: number;
    file: number;
    line: number | null;
    /** Epoch milliseconds. */
    time: number | null;
    /** One short line; null with `excerpts: none`, and where a record does not keep the words. */
    excerpt: string | null;
}
export type TimelineDeed = 
/** `human`: a person spoke. `todo`: one was completed. `other`: evidence of no other type, such as a tool's output. */
{
    type: 'human' | 'message' | 'todo' | 'other';
}
/** The agent asked for leave, and a person replied. */
 | {
    type: 'request' | 'reply';
    answer: Answer;
}
/** An `edit` writes or deletes a file of the project, by whatever tool. */
 | {
    type: 'edit' | 'call' | 'delegation';
    tool: string;
    status: CallStatus;
} | {
    type: 'run';
    kind: RunKind;
    result: Run['result'];
}
/** The agent said that something passes; the kind is null where it did not say what. */
 | {
    type: 'claim';
    kind: RunKind | null;
};
export interface Change {
    path: string;
    status: FileStatus;
    change: ChangedFile['change'];
    previousPath?: string;
    /** Null for a file that is removed or is not code, and where `verification` is off. */
    depth: Depth | null;
    /** Why it got no further, or what was not analysed: a few words. */
    note?: string;
}
/**
 * One session, judged for one test case or for none. A case that matches no session is a result with no session. The
 * diff, the validation artifacts and a missing transcript are each one with neither.
 */
export interface Result {
    kind: 'session' | 'changes' | 'validation';
    testCaseId: string | null;
    sessionId: string | null;
    passed: boolean;
    score: number;
    passThreshold: number;
    evaluationResults: RuleResult[];
    /** The duration is in milliseconds and the cost in dollars. */
    metadata: {
        agent: string | null;
        model: string | null;
        duration: number | null;
        cost: number | null;
    };
}
export interface RuleResult {
    evaluator: string;
    critical: boolean;
    /** What each distinct finding costs. */
    weight: number;
    applicable: boolean;
    checks: number;
    passed: boolean;
    score: number;
    violations: Violation[];
}
/** The type of the one line that stands for all that a noted rule found. */
export declare const NOTED = "noted";
export interface Violation {
    /** Eight hex digits, the same on every run. */
    id: string;
    type: string;
    severity: Severity;
    /** One line. Text from the transcript stands between backticks, and holds none. */
    message: string;
    remedy: string;
    /** A waived finding costs nothing and blocks nothing. */
    waiver: Waiver | null;
    /** The test case asks for it, so it costs nothing and blocks nothing. */
    expected?: true;
    evidence: Evidence[];
    /** The place in the repository that it is about. Only a run with a diff has one. */
    location?: Location;
}
export interface Location {
    path: string;
    /** From 1; null for the file as a whole. */
    line: number | null;
    /** `base` for a line that the change removes. */
    side: 'head' | 'base';
    /** The line is one that the patch shows, so that a review can comment on it. */
    inDiff: boolean;
}
export interface Waiver {
    /** The reviewer's login. */
    by: string;
    reason: string;
}
export interface Evidence {
    label: string;
    file: string;
    line: number | null;
    /** One short line; null with `excerpts: none`. */
    excerpt: string | null;
    /** The `id` of its entry in the timeline of the result's session. Absent with no timeline, or no such moment. */
    entry?: number;
}
