import type { PolicyEntry } from '../facts/policy/policy.ts';
import type { Diagnostic } from '../input/diagnostic.ts';
import type { AgentConfig, RuleLayer } from './config.ts';
import type { PhraseChanges } from './phrases.ts';
import type { PresetName } from './presets.ts';
import type { Settings } from './schema/config.ts';

/** What one file or preset says, or what several say together. */
export interface Layer extends Omit<Settings, 'extends' | 'rules' | 'custom_rules' | 'test_cases' | 'phrases'> {
  preset?: PresetName;
  ruleLayers?: RuleLayer[];
  phraseChanges?: PhraseChanges[];
  caseEvaluators?: string[];
  diagnostics?: Diagnostic[];
}

/** A later value replaces an earlier one, and lists add up. */
export function mergeLayers(earlier: Layer, later: Layer): Layer {
  const [one, other] = [earlier.scratch, later.scratch];
  return {
    ...overlaid(earlier, later),
    ruleLayers: joined(earlier.ruleLayers, later.ruleLayers),
    phraseChanges: joined(earlier.phraseChanges, later.phraseChanges),
    diagnostics: joined(earlier.diagnostics, later.diagnostics),
    scratch: one && other ? { test: (path) => one.test(path) || other.test(path) } : (one ?? other),
    patterns: {
      secret: joined(earlier.patterns?.secret, later.patterns?.secret),
      not_secret: joined(earlier.patterns?.not_secret, later.patterns?.not_secret),
      injection: joined(earlier.patterns?.injection, later.patterns?.injection),
    },
    policy: {
      default: later.policy?.default ?? earlier.policy?.default,
      entries: mergeEntries(earlier.policy?.entries ?? [], later.policy?.entries ?? []),
    },
    waivers: overlaid(earlier.waivers ?? {}, later.waivers),
    agent_signals: overlaid(earlier.agent_signals ?? {}, later.agent_signals),
    agents: mergeAgents(earlier.agents, later.agents),
  };
}

function joined<Item>(earlier: Item[] = [], later: Item[] = []): Item[] {
  return earlier.concat(later);
}

/** A key that is written with no value changes nothing. */
export function overlaid<Value extends object>(earlier: Value, later: Partial<Value> = {}): Value {
  return { ...earlier, ...Object.fromEntries(Object.entries(later).filter(([, value]) => value !== undefined)) };
}

function mergeAgents(earlier: Layer['agents'] = {}, later: Layer['agents'] = {}): Record<string, AgentConfig> {
  const merged = new Map(Object.entries(earlier));
  for (const [name, agent] of Object.entries(later)) {
    const before = merged.get(name) ?? {};
    merged.set(name, { ...overlaid(before, agent), ruleLayers: joined(before.ruleLayers, agent.ruleLayers) });
  }
  return Object.fromEntries(merged);
}

/** A project's entry replaces inherited ones with its id or, having no matcher, changes them. An imported one only adds. */
function mergeEntries(earlier: PolicyEntry[], later: PolicyEntry[]): PolicyEntry[] {
  const changes = new Map(later.filter(({ imported }) => !imported).map((entry) => [entry.id, entry]));
  const kept = earlier.flatMap((entry) => {
    const change = changes.get(entry.id);
    if (!change) return [entry];
    // Left in as `allow`, the entry would lift the built-in ones for all that it matches.
    if (change.matcher || change.effect === 'allow') return [];
    return [{ ...overlaid(entry, change), matcher: entry.matcher }];
  });
  return kept.concat(later);
}
