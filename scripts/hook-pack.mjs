// A hook needs some forty small chunks before each call, and opening them costs more than running them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';

/** What is imported on the way to a decision and its audit entry. */
const PATH = [
  'src/cli/run-cli.ts',
  'src/cli/hook/hook.ts',
  'src/cli/hook/before-tool.ts',
  'src/guard/log.ts',
  'src/guard/log-entry.ts',
];

/** Writes those chunks again as one file. Libraries stay out: they are large, and few calls need one. */
export function writeHookPack(outputs, outdir, renamed) {
  const paths = new Set(PATH.map((source) => chunkOf(source, outputs)));
  for (const path of paths) {
    for (const { path: next, kind, external } of outputs[path].imports)
      if (kind === 'import-statement' && !external && !holdsLibrary(outputs[next])) paths.add(next);
  }
  const names = [...paths].map((path) => renamed(relative(outdir, resolve(path))).replaceAll('\\', '/')).sort();
  const chunks = names.map((name) => `"${name}"(module, require) {\n${readFileSync(join(outdir, name), 'utf8')}}`);
  writeFileSync(join(outdir, 'hook-pack.js'), `module.exports = {\n${chunks.join(',\n')}\n};\n`);
}

function chunkOf(source, outputs) {
  const path = Object.keys(outputs).find((each) => outputs[each].entryPoint === source);
  if (!path) throw new Error(`${source} no longer starts a chunk. Correct the list in scripts/hook-pack.mjs.`);
  return path;
}

function holdsLibrary({ inputs }) {
  return Object.keys(inputs).some((path) => path.includes('node_modules/'));
}
