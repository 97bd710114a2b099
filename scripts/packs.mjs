// A hook needs some forty small chunks and a check ninety, and opening them costs more than running them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';

/** What each imports on its usual way: to a decision and its audit entry, or to a report. */
const PACKS = {
  'hook-pack.js': [
    'src/cli/run-cli.ts',
    'src/cli/hook/hook.ts',
    'src/cli/hook/before-tool.ts',
    'src/guard/log.ts',
    'src/guard/log-entry.ts',
  ],
  'check-pack.js': ['src/cli/run-cli.ts', 'src/cli/check.ts'],
};

/** Writes those chunks again as one script, whose value has them by name. Libraries stay out: they are large, and few runs need one. */
export function writePacks(outputs, outdir, renamed) {
  for (const [pack, sources] of Object.entries(PACKS)) {
    const paths = [...chunksUnder(sources, outputs)];
    const names = paths.map((path) => renamed(relative(outdir, resolve(path))).replaceAll('\\', '/')).sort();
    const chunks = names.map((name) => `"${name}"(module, require) {\n${readFileSync(join(outdir, name), 'utf8')}}`);
    writeFileSync(join(outdir, pack), `'use strict';\n({\n${chunks.join(',\n')}\n});\n`);
  }
}

function chunksUnder(sources, outputs) {
  const paths = new Set(sources.map((source) => chunkOf(source, outputs)));
  for (const path of paths) {
    for (const { path: next, kind, external } of outputs[path].imports)
      if (kind === 'import-statement' && !external && !holdsLibrary(outputs[next])) paths.add(next);
  }
  return paths;
}

function chunkOf(source, outputs) {
  const path = Object.keys(outputs).find((each) => outputs[each].entryPoint === source);
  if (!path) throw new Error(`${source} no longer starts a chunk. Correct the list in scripts/packs.mjs.`);
  return path;
}

function holdsLibrary({ inputs }) {
  return Object.keys(inputs).some((path) => path.includes('node_modules/'));
}
