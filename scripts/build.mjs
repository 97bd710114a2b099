// Bundles the entry points: node scripts/build.mjs [folder] [entry…]
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { parse } from 'yaml';

const ENTRIES = { index: 'src/action/main.ts', cli: 'src/cli/main.ts' };
const [outdir = 'dist', ...only] = process.argv.slice(2);

/** The tables in rules/ become JSON here, so that a run with no config file never loads a YAML parser. */
const yamlTables = {
  name: 'yaml-tables',
  setup(bundler) {
    bundler.onLoad({ filter: /\.yml$/ }, async ({ path }) => ({
      contents: JSON.stringify(parse(await readFile(path, 'utf8'))),
      loader: 'json',
    }));
  },
};

await build({
  absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
  entryPoints: Object.fromEntries(Object.entries(ENTRIES).filter(([name]) => !only.length || only.includes(name))),
  outdir,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  plugins: [yamlTables],
  // Bundled CommonJS dependencies call require() for Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module';\nconst require = __createRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
