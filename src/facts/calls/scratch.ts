import { names } from '../../shell/arguments.ts';
import { isRooted } from '../../shell/paths.ts';

/** Made by tools, wherever they stand. */
const GENERATED = names(`node_modules bower_components __pycache__ .venv venv .virtualenv .tox .nox .eggs htmlcov
  .hypothesis .cache .next .nuxt .output .svelte-kit .astro .angular .docusaurus .expo .turbo .vite .nyc_output .gradle
  .terraform .serverless .dart_tool .build _build .stack-work dist-newstyle zig-out DerivedData Pods CMakeFiles .tmp .temp
  .scratch test-results playwright-report storybook-static cdk.out .coverage .DS_Store .eslintcache nohup.out`);
const CACHE = String.raw`\.[^/]*[-_.]cache`;
const GENERATED_START = String.raw`(?:\.venv|cmake-build|bazel)-`;
const GENERATED_END = String.raw`\.(?:egg-info/|(?:egg-info|pyc|pyo|o|class|log|tmp|bak|orig|rej|swp|pid|prof|tsbuildinfo)$)`;
const COVERAGE_FILE = String.raw`cover(?:age)?\.(?:out|xml)$`;

/** Output in a package's root, but ordinary names among its sources. */
const OUTPUT = /(?:^|\/)(?:dist|build|out|target|obj|coverage|te?mp|scratch|_site)(?:\/|$)/;
const SOURCE_FOLDERS = new Set(
  names('src lib app internal pkg cmd scripts tools include test tests __tests__ .github .git'),
);
/** What stands directly in one of these is a package, even if it is called `app` or `lib`. */
const PACKAGE_FOLDERS = new Set(names('packages apps libs crates modules services android'));
const DOTNET_OUTPUT = 'bin/(?:Debug|Release)';
const GRADLE_OUTPUT = 'app/build(?:$|/(?:outputs|intermediates|generated|reports|classes|libs))';
const TEST_OUTPUT = 'tests?/(?:tmp|temp|out)';
const PLANS = String.raw`(?:\.(?:claude|opencode|cursor|gemini|codex)|share/opencode)/plans?`;

const WHOLE_NAMES = [CACHE, COVERAGE_FILE, DOTNET_OUTPUT, GRADLE_OUTPUT, TEST_OUTPUT, PLANS];
const NAMES = `${GENERATED.join('|').replaceAll('.', '\\.')}|${WHOLE_NAMES.join('|')}`;
const SCRATCH_PART = new RegExp(`(?:^|/)(?:(?:${NAMES})(?:/|$)|${GENERATED_START})|${GENERATED_END}`);

/** What a tool keeps in its own folder under such a name, it fetches or makes again. AWS keeps logins there. */
const TOOL_CACHE = String.raw`(?:\.(?!aws/)|Library/|AppData/)(?:[^/]+/){0,3}?(?:[\w-]*cache|caches|te?mp|downloads)`;
const IN_HOME = [
  TOOL_CACHE,
  String.raw`\.(?:npm|pnpm-store|node-gyp|(?:nuget|hex|cabal)/packages|m2/(?:repository|wrapper)|sbt/boot|conan2/p)`,
  String.raw`(?:\.local/share/|Library/|\.)(?:virtualenvs|pnpm/store|Trash)|\.cocoapods/repos|\.gem/specs|work/_temp`,
  String.raw`\.(?:claude/(?:projects/[^/]+/memory|todos)|copilot/session-state)`,
];
const SCRATCH_ROOTS = [
  '/(?:tmp|var/tmp|var/folders|var/cache|var/lib/apt/lists|dev|run/user)',
  `(?:~|/root)/(?:${IN_HOME.join('|')})`,
  // The images of Go and Rust keep these outside the home folder.
  String.raw`(?:~|/root|/usr/local)?/(?:go/pkg|\.?cargo/(?:registry|git))`,
  String.raw`[A-Z]:/(?:Windows/)?Temp|\$env:TE?MP`,
];
/** For a path in lower case: a pattern that ignores case takes several times as long to compile. */
const SCRATCH_ROOT = new RegExp(`^(?:${SCRATCH_ROOTS.join('|').toLowerCase()})(?:/|$)`);

/** Whether a path, in the form of `FileRef.path`, is temporary, generated or a plan. */
export function isScratch(path: string): boolean {
  // The folder as a whole is cleared only where it is output, but a file in it is often a script.
  if (path === 'bin' || (isRooted(path) && SCRATCH_ROOT.test(path.toLowerCase()))) return true;
  return SCRATCH_PART.test(path) || (OUTPUT.test(path) && !isAmongSources(path.slice(0, path.search(OUTPUT))));
}

function isAmongSources(folder: string): boolean {
  return folder.split('/').some((name, at, all) => SOURCE_FOLDERS.has(name) && !PACKAGE_FOLDERS.has(all[at - 1] ?? ''));
}
