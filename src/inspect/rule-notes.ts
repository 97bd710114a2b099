import type { Config } from '../config/config.ts';
import { overridesOf, planRules } from '../engine/rule-plan.ts';
import type { Facts } from '../facts/facts.ts';
import { groupBy } from '../input/group.ts';
import { type Level, type Rule, typeOfKind } from '../rules/rule.ts';

/** What `check` makes of a moment, test cases aside. */
export interface Note {
  type: string;
  severity: Level;
}

/** A rule as the config sets it, so that a view shows the gate's own findings. */
export interface Ruling<Options> {
  options: Options;
  notesAt(eventId: string): Note[];
}

export function rulingOf<Options extends object>(rule: Rule<Options>, facts: Facts, config: Config): Ruling<Options> {
  const settings = planRules(config, null, overridesOf(facts, config)).find((planned) => planned.rule.id === rule.id);
  if (!settings) return { options: rule.defaults, notesAt: () => [] };
  const options = settings.options as Options;
  const findings = rule.check?.(facts, options, { agents: [], expectations: [] }).findings ?? [];
  const byEvent = groupBy(findings, ({ anchor }) => anchor.id);
  return {
    options,
    notesAt: (eventId) =>
      (byEvent.get(eventId) ?? [])
        .map(({ kind }) => ({ type: typeOfKind(kind), severity: settings.levels[kind] ?? 'off' }))
        .filter(({ severity }) => severity !== 'off'),
  };
}
