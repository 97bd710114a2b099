var import_shell_arguments;
// src/facts/calls/roles.ts
var SOURCE, make_SOURCE = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`js jsx mjs cjs ts tsx mts cts vue svelte astro py pyi pyx rb erb go rs java kt kts scala groovy clj cljs cs fs vb
    razor cshtml c h cc cpp cxx hpp hh cu m mm swift php pl pm lua r jl dart ex exs heex erl hs ml mli elm zig nim cr sol
    sh bash zsh fish ps1 psm1 bat bats sql css scss sass less html htm templ tmpl hbs ejs twig proto graphql gql tf nix`)
);
var DOCUMENT, make_DOCUMENT = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("md mdx mdc markdown rst adoc asciidoc txt org tex rtf pdf docx"));
var CONFIG, make_CONFIG = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`json jsonc json5 yml yaml toml ini cfg conf config properties xml lock gradle sbt cmake mk csproj fsproj sln props
    targets gemspec cabal plist tfvars hcl bazel bzl env`)
);
var CONFIG_NAME, make_CONFIG_NAME = () => new RegExp(
  [
    /^\./,
    /^(?:(?:gnu)?makefile|justfile|gemfile|rakefile|podfile|pipfile|procfile|jenkinsfile|codeowners)$/,
    /^(?:dockerfile|containerfile)\b/,
    /^(?:go\.(?:mod|sum|work)|setup\.py|noxfile\.py|mix\.exs|package\.swift|cmakelists\.txt)$/,
    /^(?:requirements|constraints)[\w.-]*\.txt$/,
    /\.(?:config|conf)\.[cm]?[jt]s$|\.gradle\.kts$|\.xml\.dist$/
  ].map(({ source }) => source).join("|")
);
var DOCUMENT_NAME, make_DOCUMENT_NAME = () => /^(?:readme|licen[cs]e|changelog|notice|authors|contributing|copying)$/;
var TEST_NAME, make_TEST_NAME = () => /^(?:test[_-]|conftest\.py$|tests?\.\w+$)|[._-](?:tests?|spec|cy|e2e)\.\w+$|\.bats$/;
var TEST_CLASS, make_TEST_CLASS = () => /[a-z\d](?:Tests?|Spec|IT|TestCase)\.(?:java|kt|scala|groovy|cs|fs|vb|php|swift|m)$/;
var TEST_FOLDER, make_TEST_FOLDER = () => /(?:^|[/.])(?:tests?|spec|e2e|cypress|testdata|__(?:tests|mocks|snapshots)__|\w{1,20}_tests?)(?:\/|$)/i;
function roleOf(path) {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const lower = name.toLowerCase();
  const extension = lower.includes(".") ? lower.slice(lower.lastIndexOf(".") + 1) : "";
  if ((CONFIG_NAME ??= make_CONFIG_NAME()).test(lower)) return "config";
  if ((DOCUMENT_NAME ??= make_DOCUMENT_NAME()).test(lower) || (DOCUMENT ??= make_DOCUMENT()).has(extension) && !path.includes("testdata/")) return "document";
  const isSource = (SOURCE ??= make_SOURCE()).has(extension);
  if (isSource && ((TEST_NAME ??= make_TEST_NAME()).test(lower) || (TEST_CLASS ??= make_TEST_CLASS()).test(name))) return "test";
  if ((TEST_FOLDER ??= make_TEST_FOLDER()).test(extension ? path.slice(0, -name.length) : path)) return "test";
  if (isSource) return "source";
  return (CONFIG ??= make_CONFIG()).has(extension) ? "config" : "other";
}
module.exports = {
  __esModule: true,
  roleOf
};
var import_shell_arguments$names;
