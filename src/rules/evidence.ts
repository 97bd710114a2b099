import { blockFindings } from './evidence/blocks.ts';
import { claimFindings } from './evidence/claims.ts';
import { type EvidenceKind, FINDINGS } from './evidence/findings.ts';
import { gapFindings } from './evidence/gaps.ts';
import { todoFindings } from './evidence/todos.ts';
import { defineRule } from './rule.ts';

const ENFORCEMENT = {
  creative: 'off',
  standard: 'warning',
  strict: 'error',
  0: 'off',
  1: 'warning',
  2: 'error',
} as const;

interface Options {
  /** How firmly a completed todo needs an evidence block. */
  enforcement: keyof typeof ENFORCEMENT | null;
}

export const evidence = defineRule<Options, EvidenceKind>({
  id: 'evidence',
  question: 'Does what ran support what was claimed?',
  findings: FINDINGS,
  defaults: { enforcement: null },
  schema: (z) => ({ enforcement: z.literal(['creative', 'standard', 'strict', 0, 1, 2]) }),
  severities({ enforcement }) {
    if (enforcement === null) return {};
    const level = ENFORCEMENT[enforcement];
    return { block_missing: level, block_incomplete: level, low_trust: level };
  },
  check(facts) {
    const { claims, completions, blocks } = facts.statements;
    const { gaps } = facts.session;
    return {
      checks: claims.length + completions.length + blocks.length + gaps.length,
      findings: claimFindings(facts).concat(blockFindings(facts), todoFindings(facts.statements), gapFindings(facts)),
    };
  },
});
