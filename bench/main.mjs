// Runs the benchmarks in cases/, or those that are named: npm run bench [name…]
// Each exports `run(folder)`, which generates its data there and resolves to `{ figures, goal, met }`.
import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { register } from 'node:module';
import { cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';

register('./typescript.mjs', import.meta.url);

const known = readdirSync(new URL('cases', import.meta.url)).map((file) => basename(file, '.mjs'));
const named = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of named.length > 0 ? named : known) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'agent-governance-bench-')));
  try {
    const { run } = await import(`./cases/${name}.mjs`);
    const { figures, goal, met } = await run(folder);
    console.log(`\n${name}`);
    for (const [label, figure] of Object.entries(figures)) console.log(`  ${label}: ${figure}`);
    console.log(`  ${met ? 'Met' : 'MISSED'}: ${goal}`);
    if (!met) process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
