import type { Config } from '../../config/config.ts';
import type { Matcher } from '../../facts/policy/policy.ts';
import type { FactSettings } from '../../facts/settings.ts';
import type { Diagnostic } from '../../input/diagnostic.ts';

/** The part of a config that has a say in a single call. But for its patterns, it is plain data. */
export interface CallPolicy {
  excerpts: Config['excerpts'];
  facts: Omit<FactSettings, 'phrases'>;
  demands: Demands;
  /** In place of `demands`, by the main agent's name in lower case. */
  agents: Record<string, Demands>;
}

/** What the rules' settings make of a call's facts. */
export interface Demands {
  /** By `rule/kind`: the findings that count at the gate. One that is off, noted or `info` is left out. */
  levels: Record<string, 'error' | 'warning'>;
  /** `approval_gate` has `require: all`. */
  requiresAll: boolean;
  /** The custom rules that say `forbid`. */
  forbidden: { id: string; matcher: Matcher; message?: string }[];
}

/** By absolute path, the text that each file had when it was read; null where there was none. */
export type Texts = Map<string, string | null>;

export type LoadedPolicy = {
  /** The absolute path of each file that was read for it, or looked for. */
  files: string[];
} & ({ policy: CallPolicy } | { policy: null; faults: Diagnostic[] });
