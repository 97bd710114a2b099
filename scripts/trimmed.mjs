// Leaves out the parts of libraries that nothing can reach, where esbuild cannot tell that by itself.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const ENDPOINT_TABLE = /plugin-rest-endpoint-methods[\\/]dist-src[\\/]generated[\\/]endpoints\.js$/;
/** The folders that may hold an API client. */
const CALLERS = ['src/github', 'src/action'];

export const trimmedLibraries = {
  name: 'trimmed-libraries',
  setup(bundler) {
    bundler.onResolve({ filter: /^undici$/ }, () => ({ path: resolve('scripts/undici/on-demand.cjs') }));
    bundler.onLoad({ filter: ENDPOINT_TABLE }, async ({ path }) => {
      const { default: table } = await import(pathToFileURL(path).href);
      return { contents: `export default ${JSON.stringify(namedEndpoints(table))};` };
    });
  },
};

/** Octokit describes a thousand endpoints. One stays if both its scope and its name are words of the callers' source. */
function namedEndpoints(table) {
  const words = new Set(CALLERS.flatMap(sourcesIn).flatMap((source) => source.match(/\w+/g) ?? []));
  const named = (object) => Object.entries(object).filter(([name]) => words.has(name));
  return Object.fromEntries(named(table).map(([scope, methods]) => [scope, Object.fromEntries(named(methods))]));
}

function sourcesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
}
