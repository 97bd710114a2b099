import type { RuleSettings } from '../../config/rule-settings.ts';
import type { Environment } from '../../transcripts/reader.ts';

const LEVELS = ['creative', 'standard', 'strict'] as const;
/** The first that names a level wins. */
const VARIABLES = ['OPENCODE_ENFORCEMENT_LEVEL', 'ENFORCEMENT_LEVEL'];

export type EnforcementLevel = (typeof LEVELS)[number];

export interface Enforcement {
  /** Null where nothing sets it: the guard then reminds only of what would fail the gate. */
  level: EnforcementLevel | null;
  /** The variable that set it; null if the config did, or nothing. */
  variable: string | null;
  /** What is wrong with a variable, and the fix. */
  complaint: string | null;
}

/** The level in force while the agent works. Only the guard reads these variables, so they never move the gate. */
export function enforcementOf(evidence: RuleSettings | undefined, env: Environment): Enforcement {
  const configured = evidence && 'enforcement' in evidence.options ? levelOf(evidence.options.enforcement) : null;
  const set = VARIABLES.filter((name) => env[name]?.trim());
  const variable = set.find((name) => levelOf(env[name])) ?? null;
  const level = variable ? levelOf(env[variable]) : configured;
  const [first] = set;
  if (!first || first === variable) return { level, variable, complaint: null };
  // Whoever mistyped it may have meant any level, so it lifts none, and the guard speaks up at least enough to say so.
  const fallback = level === 'strict' || configured === 'strict' ? 'strict' : 'standard';
  const complaint = `${first} names no level, so ${fallback} applies. Set it to 0, 1 or 2, or to creative, standard or strict.`;
  return { level: fallback, variable: first, complaint };
}

function levelOf(value: unknown): EnforcementLevel | null {
  // `set NAME="2"` on Windows, and Docker's env files, keep the quotes.
  const word = String(value)
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .toLowerCase();
  return LEVELS.find((name, number) => word === name || word === String(number)) ?? null;
}
