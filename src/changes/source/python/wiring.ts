import { roleOf } from '../../../session/roles.ts';
import type { Tree } from '../../diff.ts';
import type { Wiring } from '../analysis.ts';
import { isEntryByPath, isScript } from './entry-points.ts';
import { References } from './references.ts';
import { parseModule } from './statements.ts';

const SETTINGS = /\.(?:toml|cfg|ini|ya?ml|sh|bash|bat|ps1|service|conf|tf|mk|bazel|spec|ipynb)$/;
const SETTINGS_BY_NAME =
  /(?:^|\/)(?:(?:Docker|Container|Make|Proc|[Jj]ust|Jenkins|Pip)file[^/]*|BUILD|entry_points\.txt|(?:package|vercel|cdk|langgraph|function|launch|zappa_settings|\.?mcp|settings)\.json)$/;
const PROSE = /\.(?:md|rst)$/;

const SERVES_TESTS = /(?:\b|_)(?:test|mock|fixture|fake|stub|factor(?:y|ies)\b)/;
const PRIVATE = /(?:^|\/)_/;

interface Uses {
  byCode: References;
  byTests: References;
  /** It is built for others to install, so a public module that is tested may have all its users elsewhere. */
  isLibrary: boolean;
}

export function wiringIn(tree: Tree): (path: string) => Wiring {
  let uses: Uses | undefined;
  const isPackage = (folder: string) => tree.paths.has(`${folder}/__init__.py`);
  return (path) => {
    if (isEntryByPath(path, tree)) return { is: 'wired' };
    uses ??= usesIn(tree);
    if (uses.byCode.reach(path, isPackage)) return { is: 'wired' };
    const needsOnlyTests = SERVES_TESTS.test(path) || (uses.isLibrary && !PRIVATE.test(path));
    if (needsOnlyTests && uses.byTests.reach(path, isPackage)) return { is: 'wired' };
    const text = tree.read(path);
    if (text === null) return { is: 'not_analysed', why: 'too_large' };
    const module = parseModule(text);
    if (!module.wellFormed) return { is: 'not_analysed', why: 'syntax' };
    return { is: isScript(module) ? 'wired' : 'unwired' };
  };
}

function usesIn(tree: Tree): Uses {
  const uses = { byCode: new References(), byTests: new References(), isLibrary: false };
  for (const path of tree.paths) {
    const read = () => tree.read(path) ?? '';
    const references = roleOf(path) === 'test' ? uses.byTests : uses.byCode;
    if (/\.py[iwx]?$/.test(path)) references.addModule(path, parseModule(read()));
    else if (SETTINGS.test(path) || SETTINGS_BY_NAME.test(path)) references.addSettings(path, read());
    else if (PROSE.test(path)) references.addProse(path, read());
    uses.isLibrary ||= buildsPackage(path, read);
  }
  return uses;
}

function buildsPackage(path: string, read: () => string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return name === 'setup.py' || (name === 'pyproject.toml' && read().includes('[build-system]'));
}
