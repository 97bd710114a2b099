import { isBuiltin } from 'node:module';
import { type Fields, fieldsOf } from '../../../transcripts/json/value.ts';
import { stringsIn } from './json.ts';
import { endingKeys, folderOfWildcard, hasWildcard, keysOfFile, placeKey } from './keys.ts';
import { folderOf, foldersAbove, isBuilt, joined, SCRIPT } from './paths.ts';
import { type Project, splitPackageName } from './project.ts';
import type { Reference } from './reference.ts';

const RELATIVE = /^\.\.?(?:\/|$)/;
const BUILD_FOLDER = /^(?:\.?(?:dist|build|out|output)(?:[-_.]\w+)?|lib|esm?|[cm]js|commonjs|umd|types|compiled|bin)$/;
const BUILD_TARGET = /^(?:node|browser|web|module|modern|legacy|es\d+|esnext)$/;
const SOURCE_FOLDERS = ['src', 'source', 'lib', ''];
const BUILD_SUFFIX = /\.(?:d|min|esm?|[cm]js|umd|bundle)(?=\.\w+$)/;

/** Turns a name into the keys of the files that it may stand for. */
export class Resolver {
  readonly #project: Project;
  /** Every key of every script, and the folders of those keys. */
  readonly #keys = new Set<string>();
  readonly #folders = new Set<string>();

  constructor(project: Project, scripts: readonly string[]) {
    this.#project = project;
    for (const script of scripts) for (const key of keysOfFile(script)) this.#keys.add(key);
    for (const folder of new Set([...this.#keys].map(folderOf)))
      for (const above of foldersAbove(`${folder}/`)) this.#folders.add(above);
  }

  keysOf(from: string, { name, as }: Reference): string[] {
    if (name.startsWith('*')) return [];
    if (as === 'path') return this.#path(from, name);
    return RELATIVE.test(name) ? this.#at(from, [joined(folderOf(from), name)]) : this.#bare(from, name);
  }

  #path(from: string, name: string): string[] {
    const roots = new Set([folderOf(from), ...this.#project.packagesAbove(from).map(({ folder }) => folder), '']);
    const found = this.#at(
      from,
      [...roots].map((root) => joined(root, name)),
    );
    // It is from somewhere else: a container, a server's root, another working folder.
    return found.length === 0 && SCRIPT.test(name) ? this.#ending(name.replace(BUILD_SUFFIX, '')) : found;
  }

  #bare(from: string, name: string): string[] {
    const packages = this.#project.packagesAbove(from);
    const [owner, rest] = splitPackageName(name);
    const member = this.#project.packageNamed(owner);
    const found = this.#at(from, [
      ...this.#project.optionsAbove(from).flatMap(({ baseUrl, paths }) => {
        const aliased = paths ? targetsOf(name, paths.aliases, baseUrl ?? paths.folder) : [];
        return baseUrl === undefined ? aliased : [...aliased, joined(baseUrl, name)];
      }),
      ...packages.flatMap(({ folder, json }) => targetsOf(name, fieldsOf(json.imports), folder)),
      ...(member ? SOURCE_FOLDERS.map((source) => joined(member.folder, source, rest)) : []),
    ]);
    if (found.length > 0 || isBuiltin(name) || packages.some(({ dependencies }) => dependencies.has(owner)))
      return found;
    // No package has this name, so it is an alias in a bundler's config, which only running that would tell.
    return this.#ending(name.replace(/^(?:[@~#$]+|\w+:)/, ''));
  }

  /** The files at these places, and those that they are built from. */
  #at(from: string, places: string[]): string[] {
    const found = places.map(placeKey).filter((key) => this.#exists(key));
    const sources = places.flatMap((place) => this.#sourcesOf(from, place));
    return [...found, ...sources.map(placeKey).filter((key) => this.#exists(key))];
  }

  #sourcesOf(from: string, place: string): string[] {
    const plain = place.replace(BUILD_SUFFIX, '');
    const configured = this.#project.optionsAbove(place).flatMap(({ outDir, rootDir }) => {
      if (!outDir || !plain.startsWith(`${outDir}/`)) return [];
      const roots = rootDir === undefined ? SOURCE_FOLDERS.map((name) => joined(folderOf(outDir), name)) : [rootDir];
      return roots.map((root) => joined(root, plain.slice(outDir.length)));
    });
    const parts = plain.split('/');
    const first = parts.findIndex((part, at) => BUILD_FOLDER.test(part) && !from.startsWith(upTo(parts, at)));
    // A `lib/` that a script imports from is source itself, while one that a manifest names may be a committed build.
    const isSource = SCRIPT.test(from) && !isBuilt(place) && this.#keys.has(placeKey(place));
    if (first < 0 || isSource) return configured;
    const second = parts[first + 1] ?? '';
    const inner = BUILD_FOLDER.test(second) || BUILD_TARGET.test(second) ? [first + 1, first + 2] : [first + 1];
    const guessed = SOURCE_FOLDERS.flatMap((source) =>
      inner.map((at) => joined(...parts.slice(0, first), source, ...parts.slice(at))),
    );
    return [...configured, ...guessed];
  }

  #ending(name: string): string[] {
    // A wildcard with no folder before it would match every file.
    const key = endingKeys(name).find((ending) => !ending.startsWith('…/*') && this.#exists(ending));
    return key ? [key] : [];
  }

  #exists(key: string): boolean {
    return hasWildcard(key) ? this.#folders.has(folderOfWildcard(key)) : this.#keys.has(key);
  }
}

function upTo(parts: string[], last: number): string {
  return `${parts.slice(0, last + 1).join('/')}/`;
}

/** Where a table such as `{ "@/*": ["src/*"] }` sends a name. */
function targetsOf(name: string, aliases: Fields, folder: string): string[] {
  return Object.keys(aliases).flatMap((alias) => {
    const [before = '', after] = alias.split('*');
    const applies = after === undefined ? name === alias : name.startsWith(before) && name.endsWith(after);
    if (!applies) return [];
    const middle = name.slice(before.length, name.length - (after ?? '').length);
    return stringsIn(aliases[alias]).map((target) => joined(folder, target.split('*').join(middle)));
  });
}
