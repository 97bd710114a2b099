var import_shell_arguments;
// src/facts/calls/scratch.ts
var GENERATED, make_GENERATED = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`node_modules bower_components __pycache__ .venv venv .virtualenv .tox .nox .eggs htmlcov .hypothesis .cache .next
    .nuxt .output .svelte-kit .astro .angular .docusaurus .expo .turbo .vite .nyc_output .gradle .terraform .serverless
    .dart_tool .build _build .stack-work dist-newstyle zig-out DerivedData Pods CMakeFiles .tmp .temp .scratch test-results
    playwright-report storybook-static cdk.out .coverage .DS_Store .eslintcache nohup.out`)
);
var GENERATED_NAME, make_GENERATED_NAME = () => /(?:^|\/)(?:\.[^/]*[-_.]cache(?:\/|$)|(?:\.venv|cmake-build|bazel)-)|\.egg-info(?:\/|$)/;
var GENERATED_FILE, make_GENERATED_FILE = () => /\.(?:pyc|pyo|o|class|log|tmp|bak|orig|rej|swp|pid|prof|tsbuildinfo)$|(?:^|\/)cover(?:age)?\.(?:out|xml)$/;
var OUTPUT, make_OUTPUT = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("dist build out target obj coverage tmp temp scratch _site"));
var SOURCE_FOLDERS, make_SOURCE_FOLDERS = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("src lib app internal pkg cmd scripts tools include test tests __tests__ .github .git")
);
var PACKAGE_FOLDERS, make_PACKAGE_FOLDERS = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("packages apps libs crates modules services android"));
var DOTNET_OUTPUT = "bin/(?:Debug|Release)";
var GRADLE_OUTPUT = "app/build(?:$|/(?:outputs|intermediates|generated|reports|classes|libs))";
var TEST_OUTPUT = "tests?/(?:tmp|temp|out)";
var KNOWN_OUTPUT, make_KNOWN_OUTPUT = () => new RegExp(`(?:^|/)(?:${DOTNET_OUTPUT}|${GRADLE_OUTPUT}|${TEST_OUTPUT})(?:/|$)`);
var PLAN_FILE, make_PLAN_FILE = () => /(?:^|\/)(?:\.(?:claude|opencode|cursor|gemini|codex)|share\/opencode)\/plans?(?:\/|$)/;
var SCRATCH_ROOTS, make_SCRATCH_ROOTS = () => [
  "/(?:tmp|var/tmp|var/folders|var/cache|dev|run/user)",
  String.raw`~/(?:\.npm|\.pnpm-store|\.yarn/cache|\.bun/install/cache|\.m2/repository|\.cargo/(?:registry|git)|go/pkg)`,
  String.raw`~/(?:Library/Caches|AppData/Local/Temp|work/_temp|\.Trash|\.nuget/packages|\.virtualenvs)`,
  String.raw`~/\.(?:claude/(?:projects/[^/]+/memory|todos)|copilot/session-state)`,
  String.raw`[A-Z]:/(?:Windows/)?Temp|\$env:TE?MP`
];
var SCRATCH_ROOT, make_SCRATCH_ROOT = () => new RegExp(`^(?:${(SCRATCH_ROOTS ??= make_SCRATCH_ROOTS()).join("|")})(?:/|$)`, "i");
function isScratch(path) {
  if ((SCRATCH_ROOT ??= make_SCRATCH_ROOT()).test(path) || (PLAN_FILE ??= make_PLAN_FILE()).test(path) || (KNOWN_OUTPUT ??= make_KNOWN_OUTPUT()).test(path)) return true;
  if (path === "bin" || (GENERATED_FILE ??= make_GENERATED_FILE()).test(path)) return true;
  if ((GENERATED_NAME ??= make_GENERATED_NAME()).test(path)) return true;
  let amongSources = false;
  let parent = "";
  for (const segment of path.split("/")) {
    if ((GENERATED ??= make_GENERATED()).has(segment) || (OUTPUT ??= make_OUTPUT()).has(segment) && !amongSources) return true;
    amongSources ||= (SOURCE_FOLDERS ??= make_SOURCE_FOLDERS()).has(segment) && !(PACKAGE_FOLDERS ??= make_PACKAGE_FOLDERS()).has(parent);
    parent = segment;
  }
  return false;
}
module.exports = {
  __esModule: true,
  isScratch
};
var import_shell_arguments$names;
