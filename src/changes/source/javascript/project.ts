import { append } from '../../../input/group.ts';
import { memoized } from '../../../input/memo.ts';
import { type Fields, fieldsOf } from '../../../transcripts/json/value.ts';
import type { Tree } from '../../diff.ts';
import { parseSettings, stringsIn } from './json.ts';
import { folderOf, foldersAbove, joined } from './paths.ts';

export interface Package {
  folder: string;
  json: Fields;
  dependencies: ReadonlySet<string>;
}

/** A tsconfig or jsconfig with all that it extends. Its paths are from the repository's root. */
export interface CompilerOptions {
  baseUrl?: string;
  outDir?: string;
  rootDir?: string;
  paths?: { folder: string; aliases: Fields };
}

const COMPILER_CONFIG = /(?:^|\/)(?:[jt]sconfig[\w.-]{0,40}|deno)\.jsonc?$/;
const MAX_EXTENDS = 20;

/** A repository's packages and compiler settings. Each file is read once, and only when it is asked for. */
export class Project {
  readonly paths: ReadonlySet<string>;
  readonly read: (path: string) => string | null;
  readonly packageFiles: string[];
  readonly #configFiles = new Map<string, string[]>();

  constructor(tree: Tree) {
    this.paths = tree.paths;
    this.read = memoized((path: string) => tree.read(path));
    this.packageFiles = [...tree.paths].filter((path) => path === 'package.json' || path.endsWith('/package.json'));
    for (const path of tree.paths) if (COMPILER_CONFIG.test(path)) append(this.#configFiles, folderOf(path), path);
  }

  readonly packageIn = memoized((folder: string): Package | null => {
    const path = joined(folder, 'package.json');
    if (!this.paths.has(path)) return null;
    const json = this.#json(path);
    const lists = Object.keys(json).filter((key) => /dependencies$/i.test(key));
    return { folder, json, dependencies: new Set(lists.flatMap((key) => Object.keys(fieldsOf(json[key])))) };
  });

  /** The nearest first. */
  packagesAbove(path: string): Package[] {
    return foldersAbove(path).flatMap((folder) => this.packageIn(folder) ?? []);
  }

  #byName: Map<unknown, Package | null> | undefined;

  packageNamed(name: string): Package | null {
    this.#byName ??= new Map(
      this.packageFiles.map((path) => this.packageIn(folderOf(path))).map((one) => [one?.json.name, one]),
    );
    return this.#byName.get(name) ?? null;
  }

  /** Of every config in a file's folder or above it, the nearest first: which one includes the file is not worked out. */
  optionsAbove(path: string): CompilerOptions[] {
    return foldersAbove(path).flatMap((folder) => this.#configFiles.get(folder)?.map(this.#optionsIn) ?? []);
  }

  readonly #optionsIn = memoized((path: string): CompilerOptions => {
    const chain = new Set([path]);
    for (const file of chain) if (chain.size < MAX_EXTENDS) for (const base of this.#basesOf(file)) chain.add(base);
    return Object.assign({}, ...[...chain].reverse().map((file) => ownOptions(this.#json(file), folderOf(file))));
  });

  /** The one that wins comes first. */
  #basesOf(file: string): string[] {
    return stringsIn(this.#json(file).extends)
      .reverse()
      .flatMap((name) => {
        const [owner, rest] = splitPackageName(name);
        const folder = name.startsWith('.') ? joined(folderOf(file), owner) : this.packageNamed(owner)?.folder;
        if (folder === undefined) return [];
        const base = joined(folder, rest);
        return [base, `${base}.json`, joined(base, 'tsconfig.json')].find((path) => this.paths.has(path)) ?? [];
      });
  }

  /** Without the aliases of a broken file an import is matched by its ending, which errs towards wired. */
  readonly #json = memoized((path: string) => parseSettings(this.read(path) ?? ''));
}

function ownOptions(json: Fields, folder: string): CompilerOptions {
  const given = fieldsOf(json.compilerOptions);
  const options: CompilerOptions = {};
  for (const key of ['baseUrl', 'outDir', 'rootDir'] as const) {
    const value = given[key];
    if (typeof value === 'string') options[key] = joined(folder, value);
  }
  if (given.paths) options.paths = { folder, aliases: fieldsOf(given.paths) };
  return options;
}

/** `@scope/name/a/b` is `@scope/name` and `a/b`. */
export function splitPackageName(name: string): [string, string] {
  const parts = name.split('/');
  const length = /^@[^/]/.test(name) ? 2 : 1;
  return [parts.slice(0, length).join('/'), parts.slice(length).join('/')];
}
