import type { Config } from '../../config/config.ts';
import type { RuleSettings } from '../../config/rule-settings.ts';
import type { Violation } from '../../engine/report.ts';
import { overridesOf, planRules } from '../../engine/rule-plan.ts';
import { violationsOf } from '../../engine/violations.ts';
import type { Statements } from '../../facts/claims/statement.ts';
import type { Facts } from '../../facts/facts.ts';
import { evidence } from '../../rules/evidence.ts';
import type { Finding } from '../../rules/rule.ts';
import type { Environment } from '../../transcripts/reader.ts';
import type { Ruling } from '../ruling.ts';
import { type Enforcement, enforcementOf } from './level.ts';

/** The gate's `evidence` rule, at the level that is in force. */
export interface Enforcer extends Enforcement {
  config: Config;
  settings: RuleSettings;
}

/** More would bury the way forward, and the rest come up once these are mended. */
const MOST_LISTED = 8;

/** Null where the rule is off or the level is `creative`. With no facts, the overrides of an agent are not known. */
export function enforcerOf(config: Config, env: Environment, facts?: Facts): Enforcer | null {
  const own = planRules(config, null, facts && overridesOf(facts, config));
  const configured = own.find(({ rule }) => rule.id === evidence.id);
  const enforcement = enforcementOf(configured, env);
  if (!configured || enforcement.level === 'creative') return null;
  const overridden = enforcement.variable ? evidence.severities?.({ enforcement: enforcement.level }) : {};
  return { ...enforcement, config, settings: { ...configured, levels: { ...configured.levels, ...overridden } } };
}

/** Whether any agent is held to a level, which is worth knowing before a session is read. */
export function mayEnforce(config: Config, env: Environment): boolean {
  const layers = Object.values(config.agents).flatMap(({ ruleLayers }) => ruleLayers ?? []);
  return enforcerOf(config, env) !== null || layers.some((layer) => layer[evidence.id]);
}

/** What the rule finds where the session has only these claims or blocks. Findings that the level does not speak of are left out. */
export function findingsOn(said: Partial<Statements>, facts: Facts, { settings, level }: Enforcer): Finding[] {
  const narrowed = { ...facts, statements: { ...facts.statements, ...said } };
  const findings = settings.rule.check?.(narrowed, settings.options, { agents: [], expectations: [] }).findings ?? [];
  return findings.filter(({ kind }) => {
    const severity = settings.levels[kind];
    return severity === 'error' || (severity === 'warning' && level !== null);
  });
}

/** The findings in the report's own words, redacted. */
export function shown(findings: Finding[], { session }: Facts, { settings, config }: Enforcer): Violation[] {
  return violationsOf(findings, settings, session.id, config);
}

export function listOf(violations: Violation[], lineOf: (violation: Violation) => string): string {
  const lines = [...new Set(violations.map(lineOf))];
  const rest = lines.length > MOST_LISTED ? [`And ${lines.length - MOST_LISTED} more.`] : [];
  return [...lines.slice(0, MOST_LISTED), ...rest].map((line) => `- ${line}`).join('\n');
}

export function groundsOf(violations: Violation[]): Ruling['grounds'] {
  return [...new Set(violations.map(({ type }) => `${evidence.id}/${type}`))];
}

/** Whoever set a level counts on it, so what it cannot judge must not look like what it passed. */
export function unchecked(why: string, enforcer: Enforcer | null): Ruling | null {
  if (!enforcer?.level) return null;
  const message = enforcer.complaint ? `${why}\n\n${enforcer.complaint}` : why;
  return { effect: 'remind', message, grounds: [`${evidence.id}/incomplete`] };
}
