// Builds dist/, or part of it elsewhere: node scripts/build.mjs [folder] [index|cli|types…]
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { bundle } from './bundle.mjs';
import { writeDeclarations } from './declarations.mjs';
import { writeLicences } from './licences.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const [folder = 'dist', ...only] = process.argv.slice(2);

const PARTS = {
  // GitHub runs this one file. The others share chunks, so that each loads only what a run needs.
  index: () => bundle({ index: 'src/action/main.ts' }, folder, { splitting: false }),
  cli: async () => [
    ...(await bundle({ cli: 'src/cli/main.ts' }, folder, { splitting: false })),
    ...(await bundle(
      { commands: 'src/cli/run-cli.ts', library: 'src/library/main.ts', opencode: 'src/opencode/main.ts' },
      folder,
      { splitting: true },
    )),
  ],
  types: () => writeDeclarations(['library/main', 'opencode/main'], `${folder}/types`),
};

const inputs = await Promise.all((only.length > 0 ? only : Object.keys(PARTS)).map((name) => PARTS[name]()));
// OpenCode calls every export of a plugin, and CommonJS adds some of its own.
if (only.length === 0 || only.includes('cli'))
  writeFileSync(`${folder}/opencode.mjs`, "export { AgentGovernance } from './opencode.js';\n");
if (only.length === 0)
  writeLicences(
    inputs.flatMap((some) => some ?? []),
    `${folder}/licences.txt`,
  );
