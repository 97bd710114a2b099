// npm run bench -- [all | name…] [--record] [--tiny]. With no name, runs the quick ones.
// Each of cases/ exports `run(folder)`, which generates its data there and resolves to rows of figures.mjs.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { register } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { named, options } from './options.mjs';
import { recordTable, tableOf } from './table.mjs';

const QUICK = ['throughput', 'start-up', 'bundle'];
const ALL = [...QUICK, 'gigabyte', 'long-session', 'session-shapes', 'hook', 'audit-log', 'pull-request'];

register('./typescript.mjs', import.meta.url);

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const unknown = named.find((name) => name !== 'all' && !ALL.includes(name));
if (unknown) refuse(`There is no benchmark "${unknown}". Choose from: all, ${ALL.join(', ')}.`);
if (options.tiny && options.record) refuse('The figures of --tiny mean nothing. Leave it out to record.');
const chosen = named.includes('all') ? ALL : named;

for (const name of chosen.length > 0 ? chosen : QUICK) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'agent-governance-bench-')));
  try {
    const { run } = await import(`./cases/${name}.mjs`);
    const rows = await run(folder);
    console.log(`${name}\n\n${tableOf(rows)}\n`);
    if (options.record) recordTable(name, tableOf(rows));
    if (!options.tiny && rows.some(({ met }) => met === false)) process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
