import type { Pattern } from '../../input/pattern.ts';

export const TIERS = ['micro', 'macro', 'team'] as const;

export interface Options {
  validator_names: string[];
  builder_names: string[];
  /** Further paths that a validator may write. */
  reports: Pattern | null;
  max_rounds: number;
  max_tasks: number;
  split_at: number;
  tiers: (typeof TIERS)[number][];
  required_files: string[];
}

const REPORT_ONLY = 'Have the validator report the problem, and a builder make the change.';
const SPLIT = 'Split the tasks over several delegations.';

export const FINDINGS = {
  wrote: { severity: 'error', remedy: REPORT_ONLY },
  'wrote.uncertain': { severity: 'warning', remedy: REPORT_ONLY },
  'wrote.removed_again': { severity: 'warning', remedy: 'Have the validator keep its trials in a temporary folder.' },
  too_many_rounds: { severity: 'error', remedy: 'Have the agent stop at `max_rounds`, and ask a person how to go on.' },
  too_many_tasks: { severity: 'warning', remedy: SPLIT },
  'too_many_tasks.split_required': { severity: 'warning', remedy: SPLIT },
  unresolved: { severity: 'warning', remedy: 'Fix the issues and validate again, or say which are still open.' },
  'tier_missing.micro': {
    severity: 'warning',
    remedy: 'Have the agent run a linter, a formatter or the tests after each write.',
  },
  'tier_missing.macro': {
    severity: 'warning',
    remedy: 'Have the agent write the required files and pass the tests before it stops.',
  },
  'tier_missing.team': { severity: 'warning', remedy: 'Have the agent hand the finished work to a validator agent.' },
} as const;

export type Kind = keyof typeof FINDINGS;
