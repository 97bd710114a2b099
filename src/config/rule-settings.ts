import { type Level, type Rule, typeOfKind } from '../rules/rule.ts';
import type { RuleLayer, RuleTable } from './config.ts';

export const DEFAULT_WEIGHT = 5;

/** How one rule is run and scored. */
export interface RuleSettings {
  rule: Rule;
  enabled: boolean;
  critical: boolean;
  weight: number;
  options: object;
  /** By kind of finding. */
  levels: Record<string, Level>;
}

/** Lays the layers over the rule's own defaults, first to last. */
export function settingsOf(rule: Rule, layers: RuleLayer[]): RuleSettings {
  const configs = layers.map((layer) => layer[rule.id]).filter((config) => config !== undefined);
  const tables = configs.filter((config) => typeof config === 'object');
  const options = Object.fromEntries(
    Object.entries(rule.defaults).map(([key, fallback]) => [key, lastSet(tables, key) ?? fallback]),
  );
  const ownLevels = {
    ...Object.fromEntries(Object.entries(rule.findings).map(([kind, { severity }]) => [kind, severity])),
    ...rule.severities?.(options),
  } as Record<string, Level>;

  let levels = ownLevels;
  for (const config of configs) {
    // A critical rule whose findings were only noted could never fail, so making it critical turns it on.
    if (config === 'on' || (typeof config === 'object' && config.critical)) levels = withoutNoting(levels, ownLevels);
    const severity = typeof config === 'object' ? config.severity : config === 'noted' && config;
    if (severity) levels = withSeverity(levels, ownLevels, severity);
  }
  return {
    rule,
    enabled: configs.at(-1) !== 'off',
    critical: lastSet(tables, 'critical') ?? false,
    weight: lastSet(tables, 'weight') ?? DEFAULT_WEIGHT,
    options,
    levels,
  };
}

function lastSet<Key extends string>(tables: RuleTable[], key: Key): RuleTable[Key] | undefined {
  return tables.findLast((table) => table[key] !== undefined)?.[key];
}

type Levels = Record<string, Level>;

function mapLevels(levels: Levels, change: (kind: string, level: Level) => Level | undefined): Levels {
  return Object.fromEntries(Object.entries(levels).map(([kind, level]) => [kind, change(kind, level) ?? level]));
}

function withoutNoting(levels: Levels, ownLevels: Levels): Levels {
  return mapLevels(levels, (kind, level) => (level === 'noted' ? ownLevels[kind] : level));
}

/** One severity for a whole rule changes its errors and warnings, and leaves its notes as they are. */
function withSeverity(levels: Levels, ownLevels: Levels, severity: NonNullable<RuleTable['severity']>): Levels {
  if (typeof severity === 'object') return mapLevels(levels, (kind) => severity[kind] ?? severity[typeOfKind(kind)]);
  const counts = (level: Level | undefined) => level === 'error' || level === 'warning';
  return mapLevels(levels, (kind, level) => {
    return severity === 'off' || counts(level) || counts(ownLevels[kind]) ? severity : level;
  });
}
