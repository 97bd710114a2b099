import { posix } from 'node:path';
import type { Tree } from '../../diff.ts';
import type { Wiring } from '../analysis.ts';
import { isImport, packageOf, parseFile } from './declarations.ts';

/** Tests, and the folders that the go command leaves alone or fills itself. */
const NOT_IMPORTED = /_test\.go$|(?:^|\/)(?:doc\.go$|tools\.go$|testdata\/|vendor\/|examples?\/|[_.])/;
const HOLDS_TESTS = /(?:^|\/)(?:\w*tests?|test\w*|bench\w*|e2e|integration)(?:\/|$)/;
const MODULE_PATH = /^[ \t]*module[ \t]+"?([^\s"]+)/m;

interface Packages {
  /** Each module's path, by its folder. */
  modules: Map<string, string>;
  imported: Set<string>;
  /** The folders of commands. */
  commands: Set<string>;
}

/** Go compiles a folder's files together, so a file is wired if its package is. */
export function wiringIn(tree: Tree): (path: string) => Wiring {
  let packages: Packages | undefined;
  return (path) => {
    if (NOT_IMPORTED.test(path)) return { is: 'wired' };
    packages ??= packagesIn(tree);
    return { is: isLoaded(posix.dirname(path), packages) ? 'wired' : 'unwired' };
  };
}

function isLoaded(folder: string, { modules, imported, commands }: Packages): boolean {
  if (commands.has(folder) || HOLDS_TESTS.test(folder)) return true;
  let root = folder;
  while (root !== '.' && !modules.has(root)) root = posix.dirname(root);
  const module = modules.get(root);
  // Without a go.mod, the package's import path is not known.
  if (module === undefined || root === folder) return true;
  const inModule = root === '.' ? folder : folder.slice(root.length + 1);
  // The standard library's packages are named without their module.
  if (imported.has(module === 'std' ? inModule : `${module}/${inModule}`)) return true;
  return !inModule.split('/').includes('internal') && (module === 'std' || isLibrary(module, commands.has(root)));
}

/** Others can fetch a module only if its path starts with a host, and one whose root is a command is a program. */
function isLibrary(module: string, rootIsCommand: boolean): boolean {
  return !rootIsCommand && /^[^/]*\./.test(module);
}

function packagesIn(tree: Tree): Packages {
  const packages: Packages = { modules: new Map(), imported: new Set(), commands: new Set() };
  for (const path of tree.paths) {
    if (path.endsWith('.go')) noteFile(packages, path, tree.read(path) ?? '');
    if (posix.basename(path) !== 'go.mod') continue;
    const [, module] = MODULE_PATH.exec(tree.read(path)?.trimStart() ?? '') ?? [];
    if (module) packages.modules.set(posix.dirname(path), module);
  }
  return packages;
}

function noteFile({ commands, imported }: Packages, path: string, text: string): void {
  const file = parseFile(text);
  const [folder, isTest] = [posix.dirname(path), path.endsWith('_test.go')];
  if (!isTest && packageOf(file) === 'main') commands.add(folder);
  for (const name of file.declarations.filter(isImport).flatMap(({ strings }) => strings)) {
    // Its own tests do not put a package to use.
    if (!isTest || !`/${name}`.endsWith(`/${folder.split('/').slice(-2).join('/')}`)) imported.add(name);
  }
}
