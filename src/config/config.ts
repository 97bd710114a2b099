import type { FactSettings } from '../facts/settings.ts';
import type { Pattern } from '../input/pattern.ts';
import type { Level, Rule } from '../rules/rule.ts';
import type { PresetName } from './presets.ts';

/** Everything that decides a verdict, validated and compiled. */
export interface Config {
  /** `preset:<name>`, or the config file. */
  source: string;
  /** Every file that was read to make it. */
  files: string[];
  preset: PresetName;
  passThreshold: number;
  minPassRate: number;
  excerpts: 'redacted' | 'none';
  facts: FactSettings;
  rules: readonly Rule[];
  /** What the project says of each rule, to be laid over the preset. */
  ruleLayer: RuleLayer;
  cases: TestCase[];
}

/** Settings by rule id. A later layer changes only what it names. */
export type RuleLayer = Record<string, RuleConfig | undefined>;

export type RuleConfig = 'on' | 'off' | 'noted' | RuleTable;

export interface RuleTable {
  critical?: boolean;
  weight?: number;
  severity?: Level | Record<string, Level | undefined>;
  [option: string]: unknown;
}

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
}
