// The evaluation framework's agent config.yaml.

import { posix } from 'node:path';
import * as z from 'zod';
import type { Diagnostic } from '../../input/diagnostic.ts';
import type { Rule } from '../../rules/rule.ts';
import { isCaseFile } from '../cases/collector.ts';
import type { RuleLayer } from '../config.ts';
import { presentIdOf } from '../former-rules.ts';
import type { Layer } from '../layer.ts';
import { PRESETS } from '../presets.ts';
import { rulesSchema } from '../schema/rules.ts';
import { flag, listOf, percent, text } from '../schema/values.ts';
import type { ConfigSource } from '../source.ts';
import type { YamlFile } from '../yaml-file.ts';
import { keysBeside, labelOf, noEffectNote, refuseSlips, type Stray } from './no-effect.ts';

/** In a question these are read already. As phrases they would make "I will proceed" a request. */
const EVERYDAY_KEYWORDS = new Set(['approval', 'approve', 'proceed', 'confirm', 'permission']);
const MODEL_OPTIONS = ['allowed', 'primary', 'fallback', 'cost_limit'];

const ruleTable = z.looseObject({ enabled: flag.optional(), keywords: listOf(text).optional() });
const schema = z
  .object({
    evaluators: listOf(text),
    pass_threshold: percent,
    passThreshold: percent,
    scoring: z.record(z.string(), z.number().min(0)),
    rules: z.record(
      z.string(),
      z.union([ruleTable, flag.transform((enabled) => ruleTable.parse({ enabled }))]).optional(),
    ),
    model: text,
    models: z.looseObject({}),
    test_cases_path: text,
    test_directory: text,
    suites: listOf(text),
  })
  .partial();

type AgentFile = z.output<typeof schema>;

export async function importAgentConfig(
  file: YamlFile,
  rules: readonly Rule[],
  source: ConfigSource,
): Promise<{ layer: Layer; casePaths: string[] }> {
  const config = file.validate(schema);
  const [strays, unknown] = [straysIn(config, file, rules), unknownEvaluators(config, rules)];
  refuseSlips(file, [...strays, ...unknown]);
  const unused = [...strays.map(labelOf), ...(config.model && config.models ? ['model'] : [])];
  const ids = (config.evaluators ?? []).map(presentIdOf).filter((id) => ruleNamed(id, rules));
  const tables = Object.entries(config.rules ?? {}).map(([name, table]) => ({ id: presentIdOf(name), ...table }));
  const switchedOn = [...ids, ...tables.filter(({ enabled }) => enabled).map(({ id }) => id)];
  const switchedOff = tables.filter(({ enabled }) => enabled === false).map(({ id }) => id);
  const keywords = tables.find(({ id }) => id === 'approval_gate')?.keywords ?? [];
  const { casePaths, warnings } = await findCases(config, file, source);
  const layer: Layer = {
    pass_threshold: config.pass_threshold ?? config.passThreshold,
    ruleLayers: [
      layerOf(switchedOn, () => 'on'),
      layerOf(switchedOn, (id) => PRESETS.strict.rules[id]),
      weightsOf(config.scoring ?? {}),
      ruleSettingsOf(config, file, rules),
      modelSettingsOf(config, file, rules),
      layerOf(switchedOff, () => 'off'),
    ],
    phraseChanges: [{ request: { add: keywords.filter((word) => !EVERYDAY_KEYWORDS.has(word.toLowerCase())) } }],
    caseEvaluators: ids.length > 0 ? ids : undefined,
    diagnostics: [
      ...warnings,
      ...unknown.map((each) => notCheckedWarning(each, file)),
      ...noEffectNote(file.path, unused),
    ],
  };
  return { layer, casePaths };
}

function ruleNamed(name: string, rules: readonly Rule[]): Rule | undefined {
  return rules.find(({ id }) => id === presentIdOf(name));
}

function layerOf(ids: string[], setting: (id: string) => RuleLayer[string]): RuleLayer {
  return Object.fromEntries(ids.map((id) => [id, setting(id)]));
}

/** A rule's share of 100 points was what breaking it cost, which is what a weight is. */
function weightsOf(scoring: Record<string, number>): RuleLayer {
  const total = Object.values(scoring).reduce((sum, share) => sum + share, 0);
  if (total === 0) return {};
  return Object.fromEntries(
    Object.entries(scoring).map(([name, share]) => [presentIdOf(name), { weight: (100 * share) / total }]),
  );
}

function settingKeysOf(rule: Rule): string[] {
  return ['severity', 'critical', 'weight', ...Object.keys(rule.defaults)];
}

function picked(table: object, keys: string[]): object {
  return Object.fromEntries(Object.entries(table).filter(([key]) => keys.includes(key)));
}

/** Severities and options have the same names here, so each rule's own schema checks them. */
function ruleSettingsOf(config: AgentFile, file: YamlFile, rules: readonly Rule[]): RuleLayer {
  const tables = Object.entries(config.rules ?? {}).flatMap(([name, table = {}]) => {
    const rule = ruleNamed(name, rules);
    return rule ? [[rule.id, picked(table, settingKeysOf(rule))]] : [];
  });
  return file.validate(
    z.preprocess(() => Object.fromEntries(tables), rulesSchema(rules)),
    ['rules'],
  );
}

function modelSettingsOf({ model, models }: AgentFile, file: YamlFile, rules: readonly Rule[]): RuleLayer {
  if (!model && !models) return {};
  // `model` was a default that any run could override, so another model is no error.
  const table = models ? picked(models, MODEL_OPTIONS) : { primary: model, severity: { not_allowed: 'warning' } };
  const settings = z.preprocess(() => ({ model_selection: table }), rulesSchema(rules));
  return file.validate(settings, [models ? 'models' : 'model']);
}

/** Suites are folders of the case folder, which by convention is `tests` beside the config's own. */
async function findCases(config: AgentFile, file: YamlFile, source: ConfigSource) {
  const folder = config.test_cases_path ?? config.test_directory;
  const named = config.suites?.map((suite) => posix.join(folder ?? '../tests', suite)) ?? (folder ? [folder] : []);
  const casePaths: string[] = [];
  const missing: string[] = [];
  for (const name of named) {
    const path = posix.isAbsolute(name) ? name : posix.join(posix.dirname(file.path), name);
    const found = await source.find(path);
    (found.some(isCaseFile) ? casePaths : missing).push(path);
  }
  const message = `No test cases were found in ${missing.join(', ')}. Correct the path, or remove it.`;
  const warnings: Diagnostic[] = missing.length > 0 ? [{ severity: 'warning', file: file.path, message }] : [];
  return { casePaths, warnings };
}

function unknownEvaluators({ evaluators = [] }: AgentFile, rules: readonly Rule[]): Stray[] {
  const valid = rules.map(({ id }) => id);
  return evaluators.flatMap((name, index) =>
    ruleNamed(name, rules) ? [] : { name, keys: ['evaluators', index], valid },
  );
}

/** The file asks for a check that will not be made, which is more than a key with no effect. */
function notCheckedWarning({ name, keys }: Stray, file: YamlFile): Diagnostic {
  const message = `There is no rule "${name}", so nothing checks it. Write it under "custom_rules", or remove it.`;
  return { ...file.faultAt(keys, message), severity: 'warning' };
}

function straysIn(config: AgentFile, file: YamlFile, rules: readonly Rule[]): Stray[] {
  const ids = rules.map(({ id }) => id);
  const unknownRules = (key: 'scoring' | 'rules') =>
    keysBeside(config[key], ids, [key]).filter(({ name }) => !ruleNamed(name, rules));
  const inRules = Object.entries(config.rules ?? {}).flatMap(([name, table]) => {
    const rule = ruleNamed(name, rules);
    if (!rule) return [];
    const valid = ['enabled', ...settingKeysOf(rule), ...(rule.id === 'approval_gate' ? ['keywords'] : [])];
    return keysBeside(table, valid, ['rules', name]);
  });
  return [
    ...keysBeside(file.data, Object.keys(schema.shape)),
    ...unknownRules('scoring'),
    ...unknownRules('rules'),
    ...inRules,
    ...keysBeside(config.models, MODEL_OPTIONS, ['models']),
  ];
}
