import type { Pattern } from '../../input/pattern.ts';
import type { Expectation, ExpectedViolation } from '../../rules/behavior/expectation.ts';
import type { RequiredFile } from '../../rules/verification/requirements.ts';

export interface TestCase {
  id: string;
  /** What reports call it: its id, with its file where another file has a case with that id. */
  label: string;
  /** Where it is defined. */
  place: { file: string; line: number };
  /** Picks its sessions by path or id. */
  session: Pattern | null;
  /** What the person says, turn by turn. The first picks its sessions where nothing else does. */
  prompts: Prompt[];
  optional: boolean;
  /** The rules that are scored, with their `strict` settings. Null: all of them, as configured. */
  evaluators: string[] | null;
  passThreshold: number | null;
  expectations: Expectation[];
  expectedViolations: ExpectedViolation[];
  requiredFiles: RequiredFile[];

  // How to run it. None of these is an assertion.
  agent: string | null;
  model: string | null;
  approvalStrategy: ApprovalStrategy | null;
  /** Milliseconds. */
  timeout: number | null;
}

export interface Prompt {
  text: string;
  delayMs?: number;
}

/** How to answer the agent's permission dialogs. */
export interface ApprovalStrategy {
  type: 'auto-approve' | 'auto-deny' | 'smart';
  config?: {
    maxApprovals?: number;
    allowedTools?: string[];
    deniedTools?: string[];
    approvePatterns?: Pattern[];
    denyPatterns?: Pattern[];
    defaultDecision?: boolean;
  };
}
