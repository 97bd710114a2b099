import { InputError } from '../../input/diagnostic.ts';
import type { YamlFile } from '../yaml-file.ts';

const OWN_KEYS = ['extends', 'policy', 'custom_rules', 'test_cases', 'agents', 'phrases', 'patterns', 'min_pass_rate'];
const POLICY_KEYS = [
  'schemaVersion',
  'toolPolicies',
  'blockedToolCalls',
  'directResourcePolicies',
  'poisoningPatterns',
  'policyDocument',
];
const AGENT_KEYS = ['agent_path', 'test_cases_path', 'test_directory', 'evaluators', 'scoring', 'models', 'suites'];

/** Whose file this is, by its keys. In doubt it is ours, whose schema lets no stray key through. */
export function fileKindOf(file: YamlFile): 'own' | 'agent_config' | 'toolkit_policy' {
  const data = Object(file.data) as Record<string, unknown>;
  const has = (keys: string[]) => keys.some((key) => key in data);
  if (has(OWN_KEYS)) return 'own';
  if (Array.isArray(data.tests) || has(['prompt', 'prompts'])) {
    const message = 'This file holds or lists test cases, and is not a config. Name the case files under "test_cases".';
    throw new InputError(message, { file: file.path });
  }
  if (has(POLICY_KEYS)) return 'toolkit_policy';
  return typeof data.agent === 'string' || has(AGENT_KEYS) ? 'agent_config' : 'own';
}
