import type { Pattern } from '../../input/pattern.ts';
import type { Expectation } from '../../rules/behavior/expectation.ts';

export interface TestCase {
  id: string;
  /** Where it is defined. */
  place: { file: string; line: number };
  /** Picks its sessions by path or id. */
  session: Pattern | null;
  prompt: string | null;
  optional: boolean;
  /** The rules that are scored, with their `strict` settings. Null: all of them, as configured. */
  evaluators: string[] | null;
  passThreshold: number | null;
  expectations: Expectation[];
}
