import { posix } from 'node:path';
import type { Module } from './statements.ts';

/** After a colon too, as in `try: import a`. */
const IMPORT = /(?:^|: ?)(?:from\b([^:]{1,200}?))?\bimport\b(.*)/;
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
/** `shop.cart`, `.cart` or `shop.cart:main`. */
const DOTTED_NAME = new RegExp(String.raw`^(\.*${NAME}(?:\.${NAME})*)(:[\w.]+(?:\(\))?)?$`, 'u');
/** `shop.plugins.` with the rest to be filled in. */
const NAME_TEMPLATE = /^([\w.]+)\.(?:$|\{|%s)/;
const LONGEST_NAME = 200;
const LOADER =
  /\b(?:import_module|__import__|iter_modules|walk_packages|spec_from_file_location|run_module|import_string)\((""[,)])?/;

/** In prose, a name counts only where it is shown as something to import or run. */
const USE_IN_PROSE = /\b(?:import|python3?|automodule|autoclass|autofunction|currentmodule)\b|^:::/;

/** The modules that a repository's files name. Names are kept with slashes, and without `.py`. */
export class References {
  /** From some folder on the import path, which is not known. */
  readonly #names = new Set<string>();
  /** From the repository's root. */
  readonly #paths = new Set<string>();
  /** Packages, by name or by path, whose modules are picked at run time. */
  readonly #listed = new Set<string>();

  addModule(path: string, { statements }: Module): void {
    const folder = posix.dirname(path);
    if (posix.basename(path) === 'setup.py')
      this.addSettings(path, statements.flatMap(({ strings }) => strings).join('\n'));
    const picks = statements.some(({ code }) => LOADER.test(code) && !LOADER.exec(code)?.[1]);
    // A logger is often named for its own module.
    const isForOthers = (text: string) =>
      text.length <= LONGEST_NAME && !`/${path}`.endsWith(`/${text.replaceAll('.', '/')}.py`);
    if (picks) this.#listed.add(folder);
    for (const { code, strings } of statements) {
      if (code.includes('import')) for (const name of importsOf(code)) this.#add(name, folder, picks);
      // A string that stands alone is documentation.
      if (code === '""') continue;
      const bareNamesCount = picks || path.endsWith('__init__.py') || LOADER.test(code) || code.includes('py_modules');
      for (const text of strings.filter(isForOthers)) this.#addString(text, folder, bareNamesCount, picks);
    }
  }

  /** A manifest, workflow, script or other file that may say what to run. */
  addSettings(path: string, text: string): void {
    for (const [word] of text.matchAll(/[\w./-]+(?::\w)?/g)) {
      if (word.length > LONGEST_NAME) continue;
      const [name = ''] = word.split(':');
      if (name.endsWith('.py')) this.#addFile(name);
      else this.#add(name, posix.dirname(path), false);
    }
  }

  addProse(path: string, text: string): void {
    for (const line of text.split('\n')) {
      if (!USE_IN_PROSE.test(line)) continue;
      for (const name of importsOf(line.replace(/^>>>/, '').trim())) this.#add(name, '.', false);
      this.addSettings(path, line);
    }
  }

  /** `isPackage` says whether a folder has an `__init__.py`, which keeps it off the import path. */
  reach(path: string, isPackage: (folder: string) => boolean): boolean {
    const module = path.replace(/\.py$/, '');
    const parts = module.split('/');
    if (this.#paths.has(module) || this.#names.has(`${parts.at(-1)}.py`)) return true;
    if (this.#listed.has(posix.dirname(path))) return true;
    return parts.some((_, from) => {
      const importable = from < parts.length - 1 || !isPackage(posix.dirname(path));
      if (importable && this.#names.has(parts.slice(from).join('/'))) return true;
      return this.#listed.has(parts.slice(0, from).join('/')) || this.#listed.has(parts.slice(from, -1).join('/'));
    });
  }

  #addString(text: string, folder: string, bareNamesCount: boolean, picks: boolean): void {
    if (text.endsWith('.py') && !text.includes(' ')) this.#addFile(text);
    const [, name, attribute] = DOTTED_NAME.exec(text) ?? [];
    if (name && (bareNamesCount || attribute || name.includes('.'))) this.#add(name, folder, picks);
    const [, prefix] = NAME_TEMPLATE.exec(text) ?? [];
    if (prefix) this.#add(prefix, folder, true);
  }

  #addFile(path: string): void {
    this.#names.add(posix.basename(path));
  }

  /** `a.b.c` may be the module `a.b` and something in it. */
  #add(dotted: string, folder: string, listed: boolean): void {
    if (dotted.length > LONGEST_NAME) return;
    const name = dotted.replace(/^\.+/, '');
    const dots = dotted.length - name.length;
    const base = posix.join(folder, '../'.repeat(Math.max(0, dots - 1)), '.');
    let prefix = '';
    for (const part of name.split('.')) {
      prefix = prefix ? `${prefix}/${part}` : part;
      if (dots === 0) this.#names.add(prefix);
      // A script imports its neighbours by their bare names.
      this.#paths.add(base === '.' ? prefix : `${base}/${prefix}`);
    }
    if (listed && prefix) this.#listed.add(dots === 0 ? prefix : posix.join(base, prefix));
  }
}

/** `from a import b` gives `a.b`, as `b` may be a module. */
function importsOf(code: string): string[] {
  const [, from = '', list] = IMPORT.exec(code.replace(/\s+/g, ' ')) ?? [];
  if (!list) return [];
  const parent = from.replaceAll(' ', '');
  const prefix = parent === '' || parent.endsWith('.') ? parent : `${parent}.`;
  return list
    .replace(/[()]/g, '')
    .split(',')
    .map((item) => prefix + (item.trim().split(' ')[0] ?? ''));
}
