import { names } from '../../../shell/arguments.ts';
import type { Tree } from '../../diff.ts';
import type { Module } from './statements.ts';

/** Python, its tools or a host loads these by name. */
const LOADED_BY_NAME = new Set(
  names(`setup conftest noxfile toxfile fabfile dodo tasks locustfile conanfile hatch_build pdm_build build sitecustomize
    usercustomize conf manage wsgi asgi app application main server handler lambda_function function_app settings
    tests gunicorn_config celeryconfig`),
);
const TEST_OR_CONFIG = /^test|_(?:tests?|spec|config|conf)$|^__\w+__$/;
/** No import statement can name such a file, so it is there to be run. */
const NOT_A_MODULE_NAME = /[-. ]|^\d/;

/** What is in these is run by hand, or found by a tool that lists the folder. */
const LISTED_FOLDERS = new Set(
  names(`test tests testing testdata e2e fixtures steps script scripts bin tools example examples samples demo demos doc
    docs bench benchmarks notebooks migrations alembic versions management templatetags settings locale dags
    spiders plugins cogs pages hooks library filter_plugins module_utils custom_components templates`),
);

/** Django and its add-ons import these from every installed app. */
const DJANGO_APP_MODULES = new Set(
  names(`models admin apps urls signals checks receivers search_indexes translation wagtail_hooks`),
);

const RUNS_AS_SCRIPT = /^if\b.*\b__name__\b|^(?:for|while|with)\s|^(?:await\s+)?(?!if\b)[\w.]+\(/;

export function isEntryByPath(path: string, tree: Tree): boolean {
  const folders = path.split('/');
  const file = folders.pop() ?? '';
  const name = file.replace(/\.py$/, '');
  if (LOADED_BY_NAME.has(name) || TEST_OR_CONFIG.test(name) || NOT_A_MODULE_NAME.test(name)) return true;
  if (folders.some((folder) => LISTED_FOLDERS.has(folder) || folder.startsWith('.'))) return true;
  const beside = (other: string) => tree.paths.has([...folders, other].join('/'));
  if (name === 'env') return beside('script.py.mako');
  return DJANGO_APP_MODULES.has(name) && ['apps.py', 'migrations/__init__.py', 'admin.py', 'views.py'].some(beside);
}

export function isScript({ comments: [first], statements }: Module): boolean {
  if (first?.line === 1 && (first.text.startsWith('#!') || first.text.startsWith('# /// script'))) return true;
  return statements.some(({ indent, code }) => indent === 0 && RUNS_AS_SCRIPT.test(code));
}
