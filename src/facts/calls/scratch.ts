import { names } from '../../shell/arguments.ts';

/** Made by tools, wherever they stand. */
const GENERATED = names(`node_modules bower_components __pycache__ .venv venv .virtualenv .tox .nox .eggs htmlcov
  .hypothesis .cache .next .nuxt .output .svelte-kit .astro .angular .docusaurus .expo .turbo .vite .nyc_output .gradle
  .terraform .serverless .dart_tool .build _build .stack-work dist-newstyle zig-out DerivedData Pods CMakeFiles .tmp .temp
  .scratch test-results playwright-report storybook-static cdk.out .coverage .DS_Store .eslintcache nohup.out`);
const CACHE = String.raw`\.[^/]*[-_.]cache`;
const GENERATED_START = String.raw`/(?:\.venv|cmake-build|bazel)-`;
const GENERATED_END = String.raw`\.egg-info/|\.(?:pyc|pyo|o|class|log|tmp|bak|orig|rej|swp|pid|prof|tsbuildinfo)/$`;
const COVERAGE_FILE = String.raw`cover(?:age)?\.(?:out|xml)(?=/$)`;

/** Output in a package's root, but ordinary names among its sources. */
const OUTPUT = /\/(?:dist|build|out|target|obj|coverage|te?mp|scratch|_site)\//;
const SOURCE_FOLDERS = new Set(
  names('src lib app internal pkg cmd scripts tools include test tests __tests__ .github .git'),
);
/** What stands directly in one of these is a package, even if it is called `app` or `lib`. */
const PACKAGE_FOLDERS = new Set(names('packages apps libs crates modules services android'));
const DOTNET_OUTPUT = 'bin/(?:Debug|Release)';
const GRADLE_OUTPUT = 'app/build(?:(?=/$)|/(?:outputs|intermediates|generated|reports|classes|libs))';
const TEST_OUTPUT = 'tests?/(?:tmp|temp|out)';
const PLANS = String.raw`(?:\.(?:claude|opencode|cursor|gemini|codex)|share/opencode)/plans?`;

const WHOLE_NAMES = [CACHE, COVERAGE_FILE, DOTNET_OUTPUT, GRADLE_OUTPUT, TEST_OUTPUT, PLANS];
/** For a path with a slash at each end, so that one scan tries all the names, and only after a slash. */
const SCRATCH_PART = new RegExp(
  `/(?:${GENERATED.join('|').replaceAll('.', '\\.')}|${WHOLE_NAMES.join('|')})/|${GENERATED_START}|${GENERATED_END}`,
);

const SCRATCH_ROOTS = [
  '/(?:tmp|var/tmp|var/folders|var/cache|dev|run/user)',
  String.raw`~/(?:\.npm|\.pnpm-store|\.yarn/cache|\.bun/install/cache|\.m2/repository|\.cargo/(?:registry|git)|go/pkg)`,
  String.raw`~/(?:Library/Caches|AppData/Local/Temp|work/_temp|\.Trash|\.nuget/packages|\.virtualenvs)`,
  String.raw`~/\.(?:claude/(?:projects/[^/]+/memory|todos)|copilot/session-state)`,
  String.raw`[A-Z]:/(?:Windows/)?Temp|\$env:TE?MP`,
];
const SCRATCH_ROOT = new RegExp(`^(?:${SCRATCH_ROOTS.join('|')})(?:/|$)`, 'i');

/** Whether a path, in the form of `FileRef.path`, is temporary, generated or a plan. */
export function isScratch(path: string): boolean {
  // The folder as a whole is cleared only where it is output, but a file in it is often a script.
  if (path === 'bin' || SCRATCH_ROOT.test(path)) return true;
  const slashed = `/${path}/`;
  if (SCRATCH_PART.test(slashed)) return true;
  return OUTPUT.test(slashed) && !isAmongSources(path.slice(0, slashed.search(OUTPUT)));
}

function isAmongSources(folder: string): boolean {
  return folder.split('/').some((name, at, all) => SOURCE_FOLDERS.has(name) && !PACKAGE_FOLDERS.has(all[at - 1] ?? ''));
}
