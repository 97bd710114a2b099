// Builds dist/. With a folder and `cli`, builds only the code there, without types and licences.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { bundle } from './bundle.mjs';
import { writeDeclarations } from './declarations.mjs';
import { writeLicences } from './licences.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const [folder = 'dist', codeOnly] = process.argv.slice(2);

/** These share chunks, so that the folder holds each module once and a run loads only what it needs. */
const ENTRY_POINTS = {
  index: 'src/action/main.ts',
  commands: 'src/cli/run-cli.ts',
  library: 'src/library/main.ts',
  opencode: 'src/opencode/main.ts',
};

const [inputs] = await Promise.all([
  bundle(ENTRY_POINTS, folder, { splitting: true }),
  // It loads the chunks through the code cache, so it cannot be made of them.
  bundle({ cli: 'src/cli/main.ts' }, folder, { splitting: false }),
  codeOnly || writeDeclarations(['library/main', 'opencode/main'], `${folder}/types`),
]);
// OpenCode calls every export of a plugin, and CommonJS adds some of its own.
writeFileSync(`${folder}/opencode.mjs`, "export { AgentGovernance } from './opencode.js';\n");
if (!codeOnly) writeLicences(inputs, `${folder}/licences.txt`);
