import type { FactSettings } from '../facts/settings.ts';
import { RULES } from '../rules/registry.ts';
import type { Rule } from '../rules/rule.ts';
import { BUILT_IN_SIGNALS } from './agent-signals.ts';
import { agentProfiler } from './agents/profiles.ts';
import type { Config } from './config.ts';
import { type Layer, overlaid } from './layer.ts';
import { type Overrides, presetOverride, thresholdOverride } from './overrides.ts';
import { BUILT_IN_PHRASES, phrasesWith } from './phrases.ts';
import { PRESETS } from './presets.ts';
import type { ProjectFiles } from './project-files.ts';
import type { ConfigSource } from './source.ts';

export interface ConfigRequest {
  source: ConfigSource;
  /** Null: the preset alone. */
  path: string | null;
  overrides?: Overrides;
  /** A program's own rules, beside the built-in ones. */
  rules?: readonly Rule[];
  /** Further case files, which may come from somewhere else than the config. */
  cases?: { source: ConfigSource; globs: string[] };
  /** Leaves out the test cases and plans, which have no say in a single call. */
  settingsOnly?: true;
}

/** Throws an `InputError` that names every fault that it found, each with its file and line. */
export async function loadConfig(request: ConfigRequest): Promise<Config> {
  const { path, overrides = {} } = request;
  const [chosenPreset, chosenThreshold] = [presetOverride(overrides), thresholdOverride(overrides)];
  const { settings, rules, customRules, cases, plans, files } = await readFiles(request, [
    ...RULES,
    ...(request.rules ?? []),
  ]);
  const { agents = {}, ruleLayers = [], diagnostics = [], excerpts = 'redacted' } = settings;
  const preset = chosenPreset ?? settings.preset ?? 'recommended';
  return {
    source: path ?? `preset:${preset}`,
    files,
    preset,
    passThreshold: chosenThreshold ?? settings.pass_threshold ?? PRESETS[preset].pass_threshold,
    minPassRate: settings.min_pass_rate ?? 100,
    excerpts,
    allowAuthorWaivers: settings.waivers?.allow_author ?? false,
    agentSignals: overlaid(BUILT_IN_SIGNALS, settings.agent_signals),
    facts: factSettingsOf(settings, overrides),
    rules,
    customRules,
    ruleLayers,
    agents: chosenThreshold === undefined ? agents : withoutThresholds(agents),
    profilesOf: agentProfiler(request.source, agents, settings.agent_definitions),
    cases,
    plans,
    caseEvaluators: settings.caseEvaluators,
    diagnostics,
  };
}

function withoutThresholds(agents: Config['agents']): Config['agents'] {
  return Object.fromEntries(
    Object.entries(agents).map(([name, agent]) => [name, { ...agent, pass_threshold: undefined }]),
  );
}

function factSettingsOf(settings: Layer, overrides: Overrides): FactSettings {
  const { secret = [], not_secret = [], injection = [] } = settings.patterns ?? {};
  return {
    policy: { default: settings.policy?.default ?? 'allow', entries: settings.policy?.entries ?? [] },
    phrases: (settings.phraseChanges ?? []).reduce(phrasesWith, BUILT_IN_PHRASES),
    patterns: { secret, not_secret, injection },
    scratch: settings.scratch ?? null,
    defaultBranch: settings.default_branch ?? overrides.defaultBranch ?? null,
  };
}

/** The YAML parser and the schemas are slow to load, and a run with no file needs neither. */
async function readFiles(request: ConfigRequest, rules: readonly Rule[]): Promise<ProjectFiles> {
  if (request.path === null && !request.cases?.globs.length)
    return { settings: {}, rules, customRules: [], cases: [], plans: [], files: [] };
  const { readProjectFiles } = await import('./project-files.ts');
  return readProjectFiles(request, rules);
}
