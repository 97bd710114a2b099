import { InputError } from '../input/diagnostic.ts';
import type { Rule } from '../rules/rule.ts';
import { CaseCollector } from './cases/collector.ts';
import type { TestCase } from './cases/test-case.ts';
import type { ConfigRequest } from './load.ts';
import { configSchema, type Settings } from './schema/config.ts';
import { YamlFile } from './yaml-file.ts';

export interface ProjectFiles {
  settings: Settings;
  cases: TestCase[];
  files: string[];
}

/** Reads the config file and every file that it, or the caller, names. */
export async function readProjectFiles(request: ConfigRequest, rules: readonly Rule[]): Promise<ProjectFiles> {
  const { source, path } = request;
  const collector = new CaseCollector(rules);
  let settings: Settings = {};
  if (path !== null) {
    const text = await source.read(path);
    if (text === null) throw new InputError('There is no such config file. Check its path.', { file: path });
    const file = new YamlFile(path, text);
    settings = file.validate(configSchema(rules));
    await collector.addListed(settings.test_cases ?? [], file, source);
  }
  for (const glob of request.cases?.globs ?? []) await collector.addFiles(glob, request.cases?.source ?? source);
  return { settings, cases: collector.finish(), files: [...(path === null ? [] : [path]), ...collector.files] };
}
