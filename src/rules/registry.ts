import { approvalGate } from './approval-gate.ts';
import { evidence } from './evidence.ts';
import { policy } from './policy.ts';
import type { Rule } from './rule.ts';

/** The built-in rules, in the order in which reports list them. */
export const RULES: readonly Rule[] = [approvalGate, evidence, policy];
