import type { Facts } from '../facts/facts.ts';
import type { FactSettings } from '../facts/settings.ts';
import type { Diagnostic } from '../input/diagnostic.ts';
import type { CustomRuleDefinition } from '../rules/custom/custom-rule.ts';
import type { AgentProfile, Level, Rule } from '../rules/rule.ts';
import type { Plan } from '../rules/verification/requirements.ts';
import type { AgentSignals } from './agent-signals.ts';
import type { TestCase } from './cases/test-case.ts';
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
  /** The author of a pull request may waive its findings. */
  allowAuthorWaivers: boolean;
  agentSignals: AgentSignals;
  facts: FactSettings;
  rules: readonly Rule[];
  /** What the project's own among them were made from. */
  customRules: CustomRuleDefinition[];
  /** What the project says of each rule, to be laid over the preset. */
  ruleLayers: RuleLayer[];
  /** By the agent's name, in lower case. */
  agents: Record<string, AgentConfig>;
  /** Reads agent definitions only when a session has an agent that one could describe. */
  profilesOf(facts: Facts): Promise<AgentProfile[]>;
  cases: TestCase[];
  /** Those that `verification` names. */
  plans: Plan[];
  /** The evaluators of the cases that name none. */
  caseEvaluators?: string[];
  /** What the report should say about the config, such as imported keys that have no effect. */
  diagnostics: Diagnostic[];
}

export interface AgentConfig {
  role?: NonNullable<AgentProfile['role']>;
  /** These two hold for the sessions whose main agent it is. */
  ruleLayers?: RuleLayer[];
  pass_threshold?: number;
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
