import { posix } from 'node:path';
import type { Tree } from '../../diff.ts';
import type { Wiring } from '../analysis.ts';
import { isImport, packageOf, parseFile } from './declarations.ts';

/** Tests, and the folders that the go command leaves alone or fills itself. */
const NOT_IMPORTED = /_test\.go$|(?:^|\/)(?:doc\.go$|tools\.go$|testdata\/|vendor\/|examples?\/|[_.])/;
const MODULE_PATH = /^[ \t]*module[ \t]+"?([^\s"]+)/m;

interface Packages {
  /** Each module's path, by its folder. */
  modules: Map<string, string>;
  imported: Set<string>;
  /** The folders of commands. */
  commands: Set<string>;
  /** The folders that have tests, which load their package without importing it. */
  tested: Set<string>;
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

function isLoaded(folder: string, { modules, imported, commands, tested }: Packages): boolean {
  if (commands.has(folder) || tested.has(folder)) return true;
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
  const packages: Packages = { modules: new Map(), imported: new Set(), commands: new Set(), tested: new Set() };
  for (const path of tree.paths) {
    const folder = posix.dirname(path);
    if (posix.basename(path) === 'go.mod') {
      const [, module] = MODULE_PATH.exec(tree.read(path)?.trimStart() ?? '') ?? [];
      if (module) packages.modules.set(folder, module);
    }
    if (!path.endsWith('.go')) continue;
    const file = parseFile(tree.read(path) ?? '');
    if (path.endsWith('_test.go')) packages.tested.add(folder);
    else if (packageOf(file) === 'main') packages.commands.add(folder);
    for (const { strings } of file.declarations.filter(isImport))
      for (const name of strings) packages.imported.add(name);
  }
  return packages;
}
