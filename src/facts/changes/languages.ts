import { posix } from 'node:path';
import { names } from '../../shell/arguments.ts';

/** Stands for a runner that may test any language, and for a file that any may use: SQL, C, templates, data. */
export const ANY_LANGUAGE = 'any';

/** For each language: its runners, then its extensions and manifests. A browser's tests reach every language. */
const LANGUAGES: Record<string, [runners: string, files: string]> = {
  javascript: [
    'vitest jest mocha ava jasmine node bun deno',
    '.js .jsx .mjs .cjs .ts .tsx .mts .cts .vue .svelte .astro package.json tsconfig.json',
  ],
  python: ['pytest unittest tox', '.py .pyi pyproject.toml requirements.txt'],
  go: ['go gotestsum', '.go go.mod'],
  rust: ['cargo nextest', '.rs Cargo.toml'],
  ruby: ['minitest rspec', '.rb Gemfile'],
  php: ['phpunit pest', '.php composer.json'],
  jvm: ['maven gradle', '.java .kt .kts .scala .groovy .gradle pom.xml'],
  dotnet: ['dotnet', '.cs .fs .vb .csproj'],
  elixir: ['mix', '.ex .exs'],
  dart: ['dart', '.dart pubspec.yaml'],
  swift: ['swift', '.swift'],
};

const indexOf = (side: 0 | 1) =>
  new Map(Object.entries(LANGUAGES).flatMap(([language, lists]) => names(lists[side]).map((key) => [key, language])));
const BY_RUNNER = indexOf(0);
const BY_FILE = indexOf(1);
const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn)$/;

export function languageOfRunner(runner: string | null): string {
  return BY_RUNNER.get(runner ?? '') ?? (PACKAGE_MANAGER.test(runner ?? '') ? 'javascript' : ANY_LANGUAGE);
}

export function languageOfFile(path: string): string {
  return BY_FILE.get(posix.extname(path)) ?? BY_FILE.get(posix.basename(path)) ?? ANY_LANGUAGE;
}
