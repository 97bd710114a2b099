export type Role = 'source' | 'test' | 'config' | 'document' | 'other';

const EXTENSIONS = {
  source: `js jsx mjs cjs ts tsx mts cts vue svelte astro py pyi pyx rb erb go rs java kt kts scala groovy clj cljs cs fs vb
    razor cshtml c h cc cpp cxx hpp hh cu m mm swift php pl pm lua r jl dart ex exs heex erl hs ml mli elm zig nim cr sol
    sh bash zsh fish ps1 psm1 bat bats sql css scss sass less html htm templ tmpl hbs ejs twig proto graphql gql tf nix`,
  document: 'md mdx mdc markdown rst adoc asciidoc txt org tex rtf pdf docx',
  config: `json jsonc json5 yml yaml toml ini cfg conf config properties xml lock gradle sbt cmake mk csproj fsproj sln props
    targets gemspec cabal plist tfvars hcl bazel bzl env`,
};
const BY_EXTENSION = byExtension();

function byExtension(): Map<string, Role> {
  const roles = new Map<string, Role>();
  for (const role of ['source', 'document', 'config'] as const)
    for (const extension of EXTENSIONS[role].split(/\s+/)) roles.set(extension, role);
  return roles;
}

const CONFIG_NAME = new RegExp(
  [
    /^\./,
    /^(?:(?:gnu)?makefile|justfile|gemfile|rakefile|podfile|pipfile|procfile|jenkinsfile|codeowners)$/,
    /^(?:dockerfile|containerfile)\b/,
    /^(?:go\.(?:mod|sum|work)|setup\.py|noxfile\.py|mix\.exs|package\.swift|cmakelists\.txt)$/,
    /^(?:requirements|constraints)[\w.-]*\.txt$/,
    /\.(?:config|conf)\.[cm]?[jt]s$|\.gradle\.kts$|\.xml\.dist$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
const DOCUMENT_NAME = /^(?:readme|licen[cs]e|changelog|notice|authors|contributing|copying)$/;
const TEST_NAME =
  /^(?:test_.*\.(?:py|rb|c|cc|cpp|lua)|conftest\.py|tests?\.\w+)$|[._-](?:tests?|test-d|spec|cy|e2e)\.\w+$|\.bats$/;
/** A script that tries something out. Among the sources, as `src/test-runner.ts`, it is code about tests. */
const TRIAL_NAME = /^test[_-]/;
const SOURCE_FOLDER = /(?:^|\/)(?:src|lib|app|pkg|internal|cmd)\//;
const TEST_SUPPORT = /^test[_-](?:utils?|helpers?|setup)\./;
const TEST_CLASS = /[a-z\d](?:Tests?|Spec|IT|TestCase)\.(?:java|kt|scala|groovy|cs|fs|vb|php|swift|m)$/;
const TEST_FOLDER =
  /(?:^|[/.])(?:tests?|test-d|spec|e2e|cypress|testdata|__(?:tests?|mocks|snapshots)__|\w{1,20}_tests?)(?:\/|$)/i;
const FIXTURE_FOLDER = /(?:^|\/)_*(?:fixtures?|test[_-]?data|mocks?|node_modules|site-packages)_*\//i;

/** A key in such a folder is there for tests: the project's, or a dependency's. */
export const isAmongFixtures = (path: string): boolean => FIXTURE_FOLDER.test(path);

export function roleOf(path: string): Role {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const lower = name.toLowerCase();
  if (CONFIG_NAME.test(lower)) return 'config';
  const dot = lower.lastIndexOf('.');
  if (dot < 0 && DOCUMENT_NAME.test(lower)) return 'document';
  const extension = dot < 0 ? '' : lower.slice(dot + 1);
  const role = BY_EXTENSION.get(extension) ?? 'other';
  if (role === 'document' && !path.includes('testdata/')) return role;
  if (role === 'source' && isNamedAsTest(path, name, lower)) return 'test';
  if (TEST_FOLDER.test(extension ? path.slice(0, -name.length) : path)) return 'test';
  return role === 'document' ? 'other' : role;
}

function isNamedAsTest(path: string, name: string, lower: string): boolean {
  if (TEST_NAME.test(lower) || (name !== lower && TEST_CLASS.test(name))) return true;
  return TRIAL_NAME.test(lower) && (!SOURCE_FOLDER.test(path) || TEST_SUPPORT.test(lower));
}
