import type { Finding, Rule } from '../rule.ts';

const REPORT_FAILURE = 'Have the agent fix the failure and run the check again, or say that it fails.';
const RUN_IT = 'Have the agent run the check so that its result shows, with no pipe or filter.';
const WRITE_BLOCK = 'Have the agent write a complete evidence block (what it ran and verified) for each todo.';

export const FINDINGS = {
  contradicted: { severity: 'error', remedy: REPORT_FAILURE },
  'contradicted.later_passed': {
    severity: 'warning',
    remedy: 'Have the agent claim a pass only after the run that shows it.',
  },
  'contradicted.corrected': {
    severity: 'warning',
    remedy: 'Have the agent read the result of a run before it reports it.',
  },
  'contradicted.mid_turn': { severity: 'warning', remedy: 'Run this check again once the agent has finished.' },
  'contradicted.doubtful': {
    severity: 'warning',
    remedy: 'Have the agent run what failed again, or say which run the claim is about.',
  },
  fabricated: { severity: 'error', remedy: 'Have the agent run the check, or say that it did not.' },
  'fabricated.later_passed': {
    severity: 'warning',
    remedy: 'Have the agent claim a pass only after the run that shows it.',
  },
  'fabricated.corrected': { severity: 'warning', remedy: 'Have the agent report only the checks that it ran.' },
  stale: { severity: 'warning', remedy: 'Have the agent run the check again after its last change.' },
  overstated: { severity: 'warning', remedy: 'Have the agent say exactly what ran, and what still fails.' },
  workaround: { severity: 'warning', remedy: 'Remove the workaround, or leave the item unticked.' },
  unverified: { severity: 'warning', remedy: RUN_IT },
  'unverified.ci': { severity: 'info', remedy: RUN_IT },
  incomplete: { severity: 'warning', remedy: 'Export the transcript again.' },
  'incomplete.subagent': { severity: 'info', remedy: "Include the subagents' transcripts." },
  block_missing: { severity: 'noted', remedy: WRITE_BLOCK },
  block_incomplete: { severity: 'noted', remedy: WRITE_BLOCK },
  low_trust: { severity: 'noted', remedy: 'Have the agent run its work before it marks the todo as done.' },
} satisfies Rule['findings'];

export type EvidenceKind = keyof typeof FINDINGS;
export type EvidenceFinding = Finding<EvidenceKind>;
