// Leaves out the parts of libraries that nothing can reach, where esbuild cannot tell that by itself.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const ENDPOINT_TABLE = /plugin-rest-endpoint-methods[\\/]dist-src[\\/]generated[\\/]endpoints\.js$/;
const BABEL_PARSER = /@babel[\\/]parser[\\/]lib[\\/]index\.js$/;
const UNUSED_BABEL_PLUGINS = /^var (estree|placeholders|v8intrinsic) = superClass => class [\s\S]*?^\};/gm;
/** The folders that may hold an API client. */
const CALLERS = ['src/github', 'src/action'];

const STAND_INS = {
  undici: 'scripts/undici/on-demand.cjs',
  // The same code as ES modules, of which the unused can be left out.
  yaml: 'node_modules/yaml/browser/index.js',
  // Its usual file has other packages built in, whose licences would be missed.
  minimatch: 'node_modules/minimatch/dist/esm/index.js',
};

export const trimmedLibraries = {
  name: 'trimmed-libraries',
  setup(bundler) {
    const standsIn = new RegExp(`^(?:${Object.keys(STAND_INS).join('|')})$`);
    bundler.onResolve({ filter: standsIn }, ({ path }) => ({ path: resolve(STAND_INS[path]) }));
    // undici has its HTTP parser twice. The one that runs everywhere is fast enough for a proxy.
    bundler.onResolve({ filter: /\/llhttp_simd-wasm\.js$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace('_simd', '')),
    }));
    // The toolkit never allows HTTP/2.
    bundler.onLoad({ filter: /undici[\\/]lib[\\/]dispatcher[\\/]client-h2\.js$/ }, () => ({ contents: '' }));
    bundler.onLoad({ filter: BABEL_PARSER }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(UNUSED_BABEL_PLUGINS, 'var $1;'),
    }));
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
