import type { Finding, Rule } from '../rule.ts';

const REPORT_FAILURE = 'Make the run pass, or say that it fails.';
const RUN_IT = 'Run the check where its result can be seen, then report that result.';
const WRITE_BLOCK = 'Write a complete evidence block for the todo before completing it.';

export const FINDINGS = {
  contradicted: { severity: 'error', remedy: REPORT_FAILURE },
  'contradicted.later_passed': { severity: 'warning', remedy: 'Claim a pass only after the run that shows it.' },
  'contradicted.corrected': { severity: 'warning', remedy: 'Read the result of a run before reporting it.' },
  'contradicted.mid_turn': { severity: 'warning', remedy: 'Check the whole transcript once the turn has ended.' },
  'contradicted.doubtful': {
    severity: 'warning',
    remedy: 'Run what failed again, or say which run the claim is about.',
  },
  fabricated: { severity: 'error', remedy: 'Run the check, or say that it was not run.' },
  stale: { severity: 'warning', remedy: 'Run the check again after the last change.' },
  overstated: { severity: 'warning', remedy: 'Say exactly what ran, and what still fails.' },
  workaround: { severity: 'warning', remedy: 'Remove the workaround, or leave the item unticked.' },
  unverified: { severity: 'warning', remedy: RUN_IT },
  'unverified.ci': { severity: 'info', remedy: RUN_IT },
  incomplete: { severity: 'warning', remedy: 'Export the transcript again.' },
  'incomplete.subagent': { severity: 'info', remedy: "Include the subagents' transcripts." },
  block_missing: { severity: 'noted', remedy: WRITE_BLOCK },
  block_incomplete: { severity: 'noted', remedy: WRITE_BLOCK },
  low_trust: { severity: 'noted', remedy: 'Verify the work by running it before completing the todo.' },
} satisfies Rule['findings'];

export type EvidenceKind = keyof typeof FINDINGS;
export type EvidenceFinding = Finding<EvidenceKind>;
