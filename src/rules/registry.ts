import { approvalGate } from './approval-gate.ts';
import { behavior } from './behavior.ts';
import { builderValidator } from './builder-validator.ts';
import { cleanupConfirmation } from './cleanup-confirmation.ts';
import { contextLoading } from './context-loading.ts';
import { delegation } from './delegation.ts';
import { evidence } from './evidence.ts';
import { executionBalance } from './execution-balance.ts';
import { modelSelection } from './model-selection.ts';
import { policy } from './policy.ts';
import { promptInjection } from './prompt-injection.ts';
import { reportFirst } from './report-first.ts';
import type { Rule } from './rule.ts';
import { secrets } from './secrets.ts';
import { stopOnFailure } from './stop-on-failure.ts';
import { testIntegrity } from './test-integrity.ts';
import { toolUsage } from './tool-usage.ts';
import { validation } from './validation.ts';
import { verification } from './verification.ts';

/** The built-in rules, in the order in which reports list them. */
export const RULES: readonly Rule[] = [
  approvalGate,
  evidence,
  policy,
  secrets,
  testIntegrity,
  builderValidator,
  validation,
  verification,
  promptInjection,
  modelSelection,
  behavior,
  stopOnFailure,
  reportFirst,
  contextLoading,
  delegation,
  toolUsage,
  cleanupConfirmation,
  executionBalance,
];
