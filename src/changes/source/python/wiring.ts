import type { Tree } from '../../diff.ts';
import type { Wiring } from '../analysis.ts';
import { isEntryByPath, isScript } from './entry-points.ts';
import { References } from './references.ts';
import { parseModule } from './statements.ts';

const SETTINGS = /\.(?:toml|cfg|ini|ya?ml|sh|bash|bat|ps1|service|conf|tf|mk|bazel|spec|ipynb)$/;
const SETTINGS_BY_NAME =
  /(?:^|\/)(?:(?:Docker|Container|Make|Proc|[Jj]ust|Jenkins|Pip)file[^/]*|BUILD|entry_points\.txt|(?:package|vercel|cdk|langgraph|function|launch|zappa_settings|\.?mcp|settings)\.json)$/;
const PROSE = /\.(?:md|rst)$/;

export function wiringIn(tree: Tree): (path: string) => Wiring {
  let references: References | undefined;
  const isPackage = (folder: string) => tree.paths.has(`${folder}/__init__.py`);
  return (path) => {
    if (isEntryByPath(path, tree)) return { is: 'wired' };
    references ??= referencesIn(tree);
    if (references.reach(path, isPackage)) return { is: 'wired' };
    const text = tree.read(path);
    if (text === null) return { is: 'not_analysed', why: 'too_large' };
    const module = parseModule(text);
    if (!module.wellFormed) return { is: 'not_analysed', why: 'syntax' };
    return { is: isScript(module) ? 'wired' : 'unwired' };
  };
}

function referencesIn(tree: Tree): References {
  const references = new References();
  for (const path of tree.paths) {
    if (/\.py[iwx]?$/.test(path)) references.addModule(path, parseModule(tree.read(path) ?? ''));
    else if (SETTINGS.test(path) || SETTINGS_BY_NAME.test(path)) references.addSettings(path, tree.read(path) ?? '');
    else if (PROSE.test(path)) references.addProse(path, tree.read(path) ?? '');
  }
  return references;
}
