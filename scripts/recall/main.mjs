// Plants one fault at a time in copies of real transcripts, and counts how many the command line catches.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { judge, outcomeOf } from './judge.mjs';
import { plantAll } from './plant.mjs';
import { faultTable, missList, sessionTable } from './tables.mjs';
import { open, withOwnIds } from './transcript.mjs';

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    cli: { type: 'string', default: 'dist/cli.js' },
    seed: { type: 'string', default: '1' },
    keep: { type: 'string' },
  },
});
if (folders.length === 0) {
  console.error('Usage: node scripts/recall/main.mjs <folders…> [--cli dist/cli.js] [--seed 1] [--keep <new folder>]');
  process.exit(2);
}

const work = values.keep ?? mkdtempSync(join(tmpdir(), 'recall-'));
let copies = 0;

function copySession(path) {
  const text = readFileSync(path, 'utf8');
  const transcript = open(text);
  const save = (content) => {
    const name = `${++copies}.${transcript?.extension ?? 'json'}`;
    writeFileSync(join(work, 'copies', name), withOwnIds(content, copies));
    return name;
  };
  const [file, original] = [basename(path), save(text)];
  const plants = transcript ? plantAll(text, `${values.seed}:${file}`, original, save) : [];
  return { agent: transcript?.agent ?? 'Other', original, plants: plants.map((plant) => ({ ...plant, file })) };
}

try {
  mkdirSync(join(work, 'copies'), { recursive: true });
  const paths = folders.flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)));
  const sessions = paths
    .filter((path) => /\.jsonl?$/.test(path))
    .sort()
    .map(copySession);
  const verdicts = judge(resolve(values.cli), work);
  const plants = sessions.flatMap((s) => s.plants).map((plant) => ({ ...plant, ...outcomeOf(plant, verdicts) }));
  const judged = sessions.map(({ agent, original }) => ({ agent, verdict: verdicts.get(original) }));
  console.log([sessionTable(judged), faultTable(plants), `Misses:\n${missList(plants)}`].join('\n\n'));
} finally {
  if (!values.keep) rmSync(work, { recursive: true });
}
