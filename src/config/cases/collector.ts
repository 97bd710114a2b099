import { posix } from 'node:path';
import { type Diagnostic, InputError } from '../../input/diagnostic.ts';
import type { Rule } from '../../rules/rule.ts';
import { caseFileSchemas, type DeclaredCase } from '../schema/test-case.ts';
import type { ConfigSource } from '../source.ts';
import { type KeyPath, YamlFile } from '../yaml-file.ts';
import type { TestCase } from './test-case.ts';

export const isCaseFile = (path: string): boolean => /\.(?:ya?ml|json)$/i.test(path);

/** Gathers test cases from a config and from case files, and keeps every fault until all have been read. */
export class CaseCollector {
  readonly files = new Set<string>();
  readonly #cases = new Map<string, TestCase[]>();
  readonly #faults: Diagnostic[] = [];
  readonly #rules: readonly Rule[];
  #schemas?: ReturnType<typeof caseFileSchemas>;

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
    return [...this.#cases.values()].flatMap((namesakes) =>
      namesakes.length === 1
        ? namesakes
        : namesakes.map((each) => ({ ...each, label: `${each.id} (${each.place.file})` })),
    );
  }

  async #addFirstFound(globs: string[], source: ConfigSource, place?: TestCase['place']): Promise<void> {
    const searched = [...new Set(globs)];
    for (const glob of searched) {
      const paths = (await source.find(glob)).filter((path) => path === glob || isCaseFile(path));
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
      const text = await source.read(path);
      if (text === null) throw new InputError('This link leads to no file. Name the file itself.', { file: path });
      await this.#addContent(new YamlFile(path, text), source);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#faults.push(...error.diagnostics);
    }
  }

  async #addContent(file: YamlFile, source: ConfigSource): Promise<void> {
    this.#schemas ??= caseFileSchemas(this.#rules);
    const form = formOf(file.data);
    if (form === 'single') this.#add(file.validate(this.#schemas.single), file, []);
    else if (form === 'index') await this.#addIndexed(file.validate(this.#schemas.index).tests, file, source);
    else {
      for (const [index, item] of file.validate(this.#schemas[form]).entries())
        this.#add(item, file, form === 'list' ? [index] : [form, index]);
    }
  }

  /** The evaluation framework keeps an index in config/, and the files that it lists in tests/ beside that. */
  async #addIndexed(entries: { path: string }[], file: YamlFile, source: ConfigSource): Promise<void> {
    const folder = posix.dirname(file.path);
    for (const [index, { path }] of entries.entries()) {
      const places = [posix.join(folder, '../tests', path), posix.join(folder, path), path];
      await this.#addFirstFound(places, source, file.placeOf(['tests', index, 'path']));
    }
  }

  /** A tree of case files repeats its ids from folder to folder, so an id need be unique only in its file. */
  #add(declared: DeclaredCase, file: YamlFile, keys: KeyPath): void {
    const place = file.placeOf(keys);
    const namesakes = this.#cases.get(declared.id) ?? [];
    const first = namesakes.find((each) => each.place.file === place.file)?.place;
    if (!first) {
      this.#cases.set(declared.id, [...namesakes, { ...declared, label: declared.id, place }]);
      return;
    }
    const message = `The test case "${declared.id}" is already defined at ${first.file}:${first.line}. Give one of them another id.`;
    this.#faults.push({ severity: 'error', ...place, message });
  }
}

function formOf(data: unknown): keyof ReturnType<typeof caseFileSchemas> {
  if (Array.isArray(data)) return 'list';
  const keys: { id?: unknown; tests?: unknown } = Object(data);
  if (Array.isArray(keys.tests) && keys.tests.some((entry) => 'path' in Object(entry))) return 'index';
  if ('tests' in keys) return 'tests';
  return 'test_cases' in keys ? 'test_cases' : 'single';
}
