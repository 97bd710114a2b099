// Version 1 is promised for ever: a key may be added, but none changes its meaning. The keys of `meta`, `summary` and
// `tests` are those of the OpenAgents evaluation framework, whose scripts read these files.
import * as z from 'zod';
import { FORMAT_VERSION, RUN_ID } from './layout.ts';

const text = z.string();
const count = z.int().min(0);

const figures = z.object({
  total: count,
  passed: count,
  failed: count,
  /** From 0 to 1. This and the scores are null for a run that gave no verdict. */
  pass_rate: z.number().min(0).max(1).nullable(),
  avg_score: z.number().min(0).max(100).nullable(),
  min_score: z.number().min(0).max(100).nullable(),
  duration_ms: z.number().nullable(),
  cost: z.number().nullable(),
});

const test = z.object({
  id: text,
  category: text,
  passed: z.boolean(),
  score: z.number().nullable(),
  session_id: text.nullable(),
  duration_ms: z.number().nullable(),
  violations: z.object({
    total: count,
    errors: count,
    warnings: count,
    details: z.array(z.object({ rule: text.nullable(), type: text, severity: text, message: text })),
  }),
});

export const summarySchema = z.object({
  schemaVersion: z.literal(FORMAT_VERSION),
  meta: z.object({
    timestamp: z.iso.datetime(),
    agent: text.nullable(),
    model: text.nullable(),
    framework_version: text,
    git_commit: text.nullable(),
    run: text.regex(RUN_ID),
    verdict: z.enum(['pass', 'fail', 'error', 'skipped']),
  }),
  summary: figures,
  by_model: z.array(figures.extend({ model: text.nullable() })),
  by_category: z.record(text, z.object({ passed: count, total: count })),
  tests: z.array(test),
});

export type Summary = z.output<typeof summarySchema>;
export type Figures = z.output<typeof figures>;
export type SummaryTest = z.output<typeof test>;
