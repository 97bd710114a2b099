import { lazily, memoized } from '../../../input/memo.ts';
import type { Tree } from '../../diff.ts';
import type { NotAnalysed, Wiring } from '../analysis.ts';
import { isLoadedByConvention } from './conventions.ts';
import { KeyIndex } from './key-index.ts';
import { keysOfFile } from './keys.ts';
import { MAY_COMPUTE_NAMES } from './loads.ts';
import { namesInPackage, readerOf } from './manifests.ts';
import { namesInCode } from './mentions.ts';
import { type Module, moduleOf } from './module.ts';
import { folderOf, isTest, SCRIPT } from './paths.ts';
import { Project } from './project.ts';
import { type Loadable, Reach } from './reach.ts';
import type { Reference } from './reference.ts';
import { Resolver } from './resolver.ts';

/** Code that exists for tests, so that a test is all it needs to be in use. */
const SERVES_TESTS =
  /(?:\b|_)(?:test(?:s|ing|utils?)?|mocks?|fixtures?|fakes?|stubs|factories|e2e|storybook)(?![a-z])|(?:Test|Mock|Fixture)s?(?![a-z])/;

/**
 * Searches back from a file, through what loads it, for an entry point. Text is searched first, and a file is parsed
 * only when it seems to load one on the way.
 */
export class WiringSearch {
  readonly #project: Project;
  readonly #scripts: string[];
  readonly #resolver: Resolver;
  readonly #isNew: (path: string) => boolean;
  readonly #reach = new Reach();

  constructor(tree: Tree, isNew: (path: string) => boolean) {
    this.#project = new Project(tree);
    this.#scripts = [...tree.paths].filter((path) => SCRIPT.test(path));
    this.#resolver = new Resolver(this.#project, this.#scripts);
    this.#isNew = isNew;
  }

  wiringOf(path: string): Wiring {
    if (isLoadedByConvention(path, this.#project)) return { is: 'wired' };
    const module = this.#module(path);
    if (module.is === 'not_analysed') return module;
    return { is: this.#reach.has(this.#file(path)) ? 'wired' : 'unwired' };
  }

  readonly #module = memoized((path: string): Module | NotAnalysed => {
    const text = this.#project.read(path);
    return text === null ? { is: 'not_analysed', why: 'too_large' } : moduleOf(path, text);
  });

  readonly #file = memoized((path: string): Loadable => ({ loaders: () => this.#loadersOf(path) }));

  /** The cheapest places are searched first, and most questions never come to the later ones. */
  *#loadersOf(path: string): Generator<Loadable | true> {
    const module = this.#module(path);
    const keys = keysOfFile(path);
    if (module.is === 'not_analysed' || module.isProgram || isLoadedByConvention(path, this.#project)) yield true;
    if (this.#packages().meeting(keys).length > 0) yield true;
    yield* this.#quoted().loadersOf(keys, SERVES_TESTS.test(path));
    if (this.#manifests().meeting(keys).length > 0) yield true;
    yield* this.#computed().loadersOf(keys, SERVES_TESTS.test(path));
  }

  readonly #packages = lazily(() =>
    this.#index(this.#project.packageFiles, (path) =>
      namesInPackage(this.#project.packageIn(folderOf(path))?.json ?? {}),
    ),
  );

  readonly #manifests = lazily(() =>
    this.#index([...this.#project.paths], (path) =>
      SCRIPT.test(path) ? [] : (readerOf(path)?.(this.#text(path)) ?? []),
    ),
  );

  readonly #quoted = lazily(() => this.#among(this.#index(this.#scripts, (path) => namesInCode(this.#text(path)))));

  readonly #computed = lazily(() => {
    const computing = this.#scripts.filter((path) => !isTest(path) && MAY_COMPUTE_NAMES.test(this.#text(path)));
    return this.#among(new KeyIndex(computing, (path) => this.#parsedKeys(path) ?? []));
  });

  /** A key stands between the many files that it may name and the many that name it, so neither is gone over twice. */
  #among(index: KeyIndex) {
    const named = memoized((key: string): Loadable => ({ loaders: () => this.#namers(index, key) }));
    const isTested = memoized((key: string) => index.namersOf(key).some(isTest));
    return {
      loadersOf: (keys: string[], servesTests: boolean) =>
        index.meeting(keys).map((key) => (servesTests && isTested(key)) || named(key)),
    };
  }

  *#namers(index: KeyIndex, key: string): Generator<Loadable | true> {
    for (const path of index.namersOf(key)) {
      if (isTest(path) || this.#parsedKeys(path)?.has(key) === false) continue;
      const module = this.#module(path);
      // Code from before the change may well be loaded in a way that cannot be seen from here.
      yield (module.is === 'module' && !module.isBarrel && !this.#isNew(path)) || this.#file(path);
    }
  }

  /** Null for a file that does not parse, whose text must be taken at its word. */
  readonly #parsedKeys = memoized((path: string) => {
    const module = this.#module(path);
    return module.is === 'module' ? new Set(this.#keys(path, module.references)) : null;
  });

  #index(files: string[], namesIn: (path: string) => Reference[]): KeyIndex {
    return new KeyIndex(files, (path) => this.#keys(path, namesIn(path)));
  }

  #keys(from: string, references: Reference[]): string[] {
    const distinct = new Map(references.map((reference) => [`${reference.as} ${reference.name}`, reference]));
    return [...distinct.values()].flatMap((reference) => this.#resolver.keysOf(from, reference));
  }

  #text(path: string): string {
    return this.#project.read(path) ?? '';
  }
}
