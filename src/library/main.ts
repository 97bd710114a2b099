// The package's export. Every name here is public, and docs/library.md describes it.
export type {
  Evidence,
  Report,
  Result,
  RuleResult,
  SessionSummary,
  Timeline,
  TimelineEntry,
  Verdict,
  Violation,
  Waiver,
} from '../engine/report.ts';
export type { Facts } from '../facts/facts.ts';
export type { Diagnostic } from '../input/diagnostic.ts';
export { type Format, render } from '../reporters/formats.ts';
export { defineRule, type Finding, type Rule } from '../rules/rule.ts';
export { type EvaluateOptions, evaluate } from './evaluate.ts';
export type { Transcript, TranscriptEvent, TranscriptReader } from './transcript.ts';
