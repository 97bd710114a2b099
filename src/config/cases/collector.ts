import { posix } from 'node:path';
import { type Diagnostic, InputError } from '../../input/diagnostic.ts';
import type { Rule } from '../../rules/rule.ts';
import { caseFileSchemas, type DeclaredCase } from '../schema/test-case.ts';
import type { ConfigSource } from '../source.ts';
import { type KeyPath, YamlFile } from '../yaml-file.ts';
import type { TestCase } from './test-case.ts';

/** Gathers test cases from a config and from case files, and keeps every fault until all have been read. */
export class CaseCollector {
  readonly files = new Set<string>();
  readonly #cases = new Map<string, TestCase>();
  readonly #faults: Diagnostic[] = [];
  readonly #rules: readonly Rule[];

  constructor(rules: readonly Rule[]) {
    this.#rules = rules;
  }

  /** A config's `test_cases`: cases, and globs that count from the project's root or else from the config's folder. */
  async addListed(items: (DeclaredCase | string)[], config: YamlFile, source: ConfigSource): Promise<void> {
    for (const [index, item] of items.entries()) {
      const keys = ['test_cases', index];
      if (typeof item !== 'string') this.#add(item, config, keys);
      else
        await this.#addFirstFound([item, posix.join(posix.dirname(config.path), item)], source, config.placeOf(keys));
    }
  }

  addFiles(glob: string, source: ConfigSource): Promise<void> {
    return this.#addFirstFound([glob], source);
  }

  finish(): TestCase[] {
    if (this.#faults.length > 0) throw new InputError(this.#faults);
    return [...this.#cases.values()];
  }

  async #addFirstFound(globs: string[], source: ConfigSource, place?: TestCase['place']): Promise<void> {
    const searched = [...new Set(globs)];
    for (const glob of searched) {
      const paths = (await source.find(glob)).filter((path) => path === glob || /\.(ya?ml|json)$/i.test(path));
      for (const path of paths) await this.#addFile(path, source);
      if (paths.length > 0) return;
    }
    const message = `No test case file matches. Searched: ${searched.join(', ')}. Correct the path, or remove it.`;
    this.#faults.push({ severity: 'error', file: null, ...place, message });
  }

  async #addFile(path: string, source: ConfigSource): Promise<void> {
    if (this.files.has(path)) return;
    this.files.add(path);
    try {
      const file = new YamlFile(path, (await source.read(path)) ?? '');
      const { list, suite } = caseFileSchemas(this.#rules);
      const bare = Array.isArray(file.data);
      const cases = bare ? file.validate(list) : file.validate(suite).test_cases;
      for (const [index, item] of cases.entries()) this.#add(item, file, bare ? [index] : ['test_cases', index]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#faults.push(...error.diagnostics);
    }
  }

  #add(declared: DeclaredCase, file: YamlFile, keys: KeyPath): void {
    const place = file.placeOf(keys);
    const first = this.#cases.get(declared.id)?.place;
    if (!first) {
      this.#cases.set(declared.id, { ...declared, place });
      return;
    }
    const message = `The test case "${declared.id}" is already defined at ${first.file}:${first.line}. Give one of them another id.`;
    this.#faults.push({ severity: 'error', ...place, message });
  }
}
