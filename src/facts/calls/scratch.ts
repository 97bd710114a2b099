import { names } from '../../shell/arguments.ts';

/** Made by tools, wherever they stand. */
const GENERATED = new Set(
  names(`node_modules bower_components __pycache__ .venv venv .virtualenv .tox .nox .eggs htmlcov .hypothesis .cache .next
    .nuxt .output .svelte-kit .astro .angular .docusaurus .expo .turbo .vite .nyc_output .gradle .terraform .serverless
    .dart_tool .build _build .stack-work dist-newstyle zig-out DerivedData Pods CMakeFiles .tmp .temp .scratch test-results
    playwright-report storybook-static cdk.out .coverage .DS_Store .eslintcache nohup.out`),
);
const GENERATED_NAME = /(?:^|\/)(?:\.[^/]*[-_.]cache(?:\/|$)|(?:\.venv|cmake-build|bazel)-)|\.egg-info(?:\/|$)/;
const GENERATED_FILE =
  /\.(?:pyc|pyo|o|class|log|tmp|bak|orig|rej|swp|pid|prof|tsbuildinfo)$|(?:^|\/)cover(?:age)?\.(?:out|xml)$/;

/** Output in a package's root, but ordinary names among its sources. */
const OUTPUT = new Set(names('dist build out target obj coverage tmp temp scratch _site'));
const SOURCE_FOLDERS = new Set(
  names('src lib app internal pkg cmd scripts tools include test tests __tests__ .github .git'),
);
/** What stands directly in one of these is a package, even if it is called `app` or `lib`. */
const PACKAGE_FOLDERS = new Set(names('packages apps libs crates modules services android'));
const DOTNET_OUTPUT = 'bin/(?:Debug|Release)';
const GRADLE_OUTPUT = 'app/build(?:$|/(?:outputs|intermediates|generated|reports|classes|libs))';
const TEST_OUTPUT = 'tests?/(?:tmp|temp|out)';
const KNOWN_OUTPUT = new RegExp(`(?:^|/)(?:${DOTNET_OUTPUT}|${GRADLE_OUTPUT}|${TEST_OUTPUT})(?:/|$)`);

const PLAN_FILE = /(?:^|\/)(?:\.(?:claude|opencode|cursor|gemini|codex)|share\/opencode)\/plans?(?:\/|$)/;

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
  if (SCRATCH_ROOT.test(path) || PLAN_FILE.test(path) || KNOWN_OUTPUT.test(path)) return true;
  // The folder as a whole is cleared only where it is output, but a file in it is often a script.
  if (path === 'bin' || GENERATED_FILE.test(path)) return true;
  if (GENERATED_NAME.test(path)) return true;
  let amongSources = false;
  let parent = '';
  for (const segment of path.split('/')) {
    if (GENERATED.has(segment) || (OUTPUT.has(segment) && !amongSources)) return true;
    amongSources ||= SOURCE_FOLDERS.has(segment) && !PACKAGE_FOLDERS.has(parent);
    parent = segment;
  }
  return false;
}
