import { InputError } from '../input/diagnostic.ts';
import type { CustomRuleDefinition } from '../rules/custom/custom-rule.ts';
import type { Rule } from '../rules/rule.ts';
import type { Plan } from '../rules/verification/requirements.ts';
import { CaseCollector } from './cases/collector.ts';
import type { TestCase } from './cases/test-case.ts';
import { ConfigChain } from './config-chain.ts';
import type { Layer } from './layer.ts';
import type { ConfigRequest } from './load.ts';
import { readNamedPlans } from './plans/named-plans.ts';
import { YamlFile } from './yaml-file.ts';

export interface ProjectFiles {
  settings: Layer;
  /** The given ones, and the config's custom rules. */
  rules: readonly Rule[];
  customRules: CustomRuleDefinition[];
  cases: TestCase[];
  plans: Plan[];
  files: string[];
}

/** Reads the config file and every file that it, or the caller, names. */
export async function readProjectFiles(request: ConfigRequest, given: readonly Rule[]): Promise<ProjectFiles> {
  const { source, path } = request;
  const chain = new ConfigChain(source, given);
  if (path !== null) {
    const text = await source.read(path);
    if (text === null) throw new InputError('There is no such config file. Check its path.', { file: path });
    await chain.add(new YamlFile(path, text));
  }
  const { layer: settings, rules, customRules } = chain;
  if (request.settingsOnly) return { settings, rules, customRules, cases: [], plans: [], files: [...chain.files] };
  const collector = new CaseCollector(rules);
  for (const { items, file } of chain.caseLists) await collector.addListed(items, file, source);
  for (const glob of request.cases?.globs ?? []) await collector.addFiles(glob, request.cases?.source ?? source);
  const plans = path === null ? [] : await readNamedPlans(settings.ruleLayers ?? [], source, path);
  const files = [...chain.files, ...collector.files, ...plans.map(({ file }) => file)];
  return { settings, rules, customRules, cases: collector.finish(), plans, files };
}
