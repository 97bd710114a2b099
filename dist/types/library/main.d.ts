export type { Evidence, Report, Result, RuleResult, SessionSummary, Timeline, TimelineEntry, Verdict, Violation, Waiver, } from '../engine/report.js';
export type { Facts } from '../facts/facts.js';
export type { Diagnostic } from '../input/diagnostic.js';
export { type Format, render } from '../reporters/formats.js';
export { defineRule, type Finding, type Rule } from '../rules/rule.js';
export { type EvaluateOptions, evaluate } from './evaluate.js';
export type { Transcript, TranscriptEvent, TranscriptReader } from './transcript.js';
