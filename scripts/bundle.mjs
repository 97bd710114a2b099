import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build, transform } from 'esbuild';
import { parse } from 'yaml';
import { embeddedForEsbuild } from './embedded.mjs';
import { lazyTables } from './lazy-tables.mjs';
import { loadingOnUse } from './loading-on-use.mjs';
import { minified } from './minified.mjs';
import { writePacks } from './packs.mjs';
import { rewritten } from './rewrite.mjs';
import { shallowLiterals } from './shallow-literals.mjs';
import { trimmedLibraries } from './trimmed.mjs';

const TARGET = { platform: 'node', target: 'node20' };

/** The tables in rules/ become JSON here, so that a run with no config file never loads a YAML parser. */
const yamlTables = {
  name: 'yaml-tables',
  setup(bundler) {
    bundler.onLoad({ filter: /\.yml$/ }, ({ path }) => ({
      contents: JSON.stringify(parse(readFileSync(path, 'utf8'))),
      loader: 'json',
    }));
  },
};

/** Each is kept in a chunk apart, with the library that it wraps, since most runs that import it never call it. */
const SET_APART = [
  'src/shell/syntax.ts',
  'src/input/pattern.ts',
  'scripts/undici/proxied.cjs',
  ...['console', 'json', 'markdown', 'html/report', 'sarif', 'junit'].map((name) => `src/reporters/${name}.ts`),
];

/** Returns the files that went into the bundle. */
export async function bundle(entryPoints, outdir, { splitting }) {
  // esbuild gives a chunk of its own only to what an entry point reaches.
  const apart = splitting ? SET_APART.map((path, index) => [`apart/${index}`, path]) : [];
  const { outputFiles, metafile } = await build({
    absWorkingDir: process.cwd(),
    entryPoints: { ...entryPoints, ...Object.fromEntries(apart) },
    outdir,
    splitting,
    chunkNames: 'chunks/[hash]',
    bundle: true,
    ...TARGET,
    format: splitting ? 'esm' : 'cjs',
    // The bundle names its sources, and must not tell where a linked node_modules/ really is.
    preserveSymlinks: true,
    plugins: [yamlTables, embeddedForEsbuild, trimmedLibraries],
    logLevel: 'warning',
    metafile: true,
    write: false,
  });
  const names = chunkNames(metafile.outputs);
  const renamed = (text) => text.replace(/\b[A-Z0-9]{8}\.js\b/g, (hashed) => names.get(hashed) ?? hashed);
  if (splitting) for (const old of ['chunks', '.cache']) rmSync(join(outdir, old), { recursive: true, force: true });
  for (const { path, text } of outputFiles) {
    if (basename(dirname(path)) === 'apart') continue;
    mkdirSync(dirname(path), { recursive: true });
    // Renamed first, since CommonJS names a variable after each file that it imports.
    const module = renamed(basename(dirname(path)) === 'chunks' ? withPlainExports(text) : text);
    const code = splitting ? await asCommonJs(rewritten(module, [lazyTables, shallowLiterals])) : module;
    writeFileSync(renamed(path), inAscii(code), { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
  if (splitting) writePacks(metafile.outputs, outdir, renamed);
  writeFileSync(join(outdir, 'package.json'), '{ "type": "commonjs" }\n');
  return Object.keys(metafile.inputs);
}

/** esbuild splits only ES modules, but Node starts those a third more slowly, and can cache none on Node 20. */
async function asCommonJs(module) {
  // Only legal comments survive, and these say where each part came from.
  const marked = module.replace(/^\/\/ (?=(?:src|rules|scripts|node_modules)\/)/gm, '//! ');
  const { code } = await transform(marked, { ...TARGET, format: 'cjs', supported: { 'dynamic-import': false } });
  const plain = code.replace(/^\/\/! /gm, '// ').replace(/^__chunkExports = /m, 'module.exports = ');
  return minified(loadingOnUse(plain), TARGET);
}

/** esbuild would export through getters, which each load and each call across chunks pays for. No export is reassigned. */
function withPlainExports(module) {
  return module.replace(/\nexport \{([^{}]*)\};\n(?=$|\/\*!)/, (_, names) => {
    return `\n__chunkExports = { __esModule: true,${names.replace(/(\S+) as ([\w$]+)/g, '$2: $1')}};\n`;
  });
}

/**
 * V8 compiles a file a third faster if all of it is ASCII. esbuild escapes strings, but leaves comments, regular
 * expressions and `String.raw` patterns, in which an escape means the same as the character.
 */
function inAscii(code) {
  return code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Names each chunk after its topmost module, not its content, so that a change to the source renames no file. */
function chunkNames(outputs) {
  const chunks = Object.entries(outputs)
    .filter(([path]) => basename(dirname(path)) === 'chunks')
    .map(([path, { entryPoint, inputs }]) => {
      const top = entryPoint ?? Object.keys(inputs).at(-1) ?? 'runtime';
      return { path, top, rank: `${entryPoint ? 0 : 1}${top}` };
    });
  const names = new Map();
  // Chunks that would share a name are numbered in an order that their content has no part in.
  for (const { path, top } of chunks.sort((a, b) => (a.rank < b.rank ? -1 : 1))) {
    const stem = /node_modules\/@?([\w-]+)/.exec(top)?.[1] ?? top.replace(/^src\/|\.\w+$/g, '').replaceAll('/', '-');
    let name = `${stem}.js`;
    for (let count = 2; [...names.values()].includes(name); count++) name = `${stem}-${count}.js`;
    names.set(basename(path), name);
  }
  return names;
}
