import { InputError } from '../../input/diagnostic.ts';
import { configSchema } from '../schema/config.ts';
import type { YamlFile } from '../yaml-file.ts';

/** Agent configs and test cases have these too. */
const SHARED_KEYS = ['rules', 'pass_threshold'];
const POLICY_KEYS = [
  'schemaVersion',
  'toolPolicies',
  'blockedToolCalls',
  'directResourcePolicies',
  'poisoningPatterns',
  'policyDocument',
];
const AGENT_KEYS = ['agent_path', 'test_cases_path', 'test_directory', 'evaluators', 'scoring', 'models', 'suites'];

type FileKind = 'own' | 'agent_config' | 'toolkit_policy';

/** Whose file this is, by its keys. In doubt it is ours, whose schema lets no stray key through. */
export function fileKindOf(file: YamlFile): FileKind {
  const data = Object(file.data) as Record<string, unknown>;
  const kind = apparentKindOf(data);
  if (kind === 'own') return kind;
  const isOnlyOurs = (key: string) => key !== '$schema' && (kind === 'toolkit_policy' || !SHARED_KEYS.includes(key));
  if (Object.keys(configSchema([]).shape).some((key) => key in data && isOnlyOurs(key))) return 'own';
  if (kind !== 'cases') return kind;
  const message = 'This file holds or lists test cases, and is not a config. Name the case files under "test_cases".';
  throw new InputError(message, { file: file.path });
}

function apparentKindOf(data: Record<string, unknown>): FileKind | 'cases' {
  const has = (keys: string[]) => keys.some((key) => key in data);
  if (Array.isArray(data.tests) || has(['prompt', 'prompts'])) return 'cases';
  if (has(POLICY_KEYS)) return 'toolkit_policy';
  return typeof data.agent === 'string' || has(AGENT_KEYS) ? 'agent_config' : 'own';
}
