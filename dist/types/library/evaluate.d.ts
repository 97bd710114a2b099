import type { Report } from '../engine/report.js';
import { type Rule } from '../rules/rule.js';
import type { TranscriptReader } from './transcript.js';
export interface EvaluateOptions {
    /** Files, folders or globs. */
    transcripts: string[];
    validation?: string[];
    /** A git ref. The changed files are judged too: from where the branch left it to the working tree. */
    base?: string;
    /** A config file. Without one, the preset alone judges. */
    config?: string;
    preset?: 'recommended' | 'strict';
    passThreshold?: number;
    testCases?: string[];
    /** Run beside the built-in rules, and configured like them. */
    rules?: Rule[];
    /** Asked before the built-in readers. */
    readers?: TranscriptReader[];
    /** Give each session its timeline, which the `html` format draws. */
    timeline?: boolean;
    /** What the paths count from, and the project's root. By default the current folder. */
    cwd?: string;
}
/** Never rejects: input that cannot be evaluated gives a report whose verdict is `error`. */
export declare function evaluate(options: EvaluateOptions): Promise<Report>;
