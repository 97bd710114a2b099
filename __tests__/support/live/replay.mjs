// What the stand-ins for the agents' programs share. Each replays a recording from __tests__/fixtures/live/.
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FIXTURES = fileURLToPath(new URL('../../fixtures/live', import.meta.url));
const RECORDED_IN = '/work/shop';

/** A prompt that opens no recording is one of these, and makes the stand-in misbehave. */
export const FAULTS = {
  'Hang.': () => new Promise(() => setInterval(() => {}, 1000)),
  'Crash.': () => {
    process.stderr.write('Error: out of memory\n    at main (cli.js:1:1)\n');
    process.exit(3);
  },
};

/** Tells the test what the stand-in was given. */
export function note(entry) {
  appendFileSync(process.env.STAND_IN_LOG, `${JSON.stringify(entry)}\n`);
}

/** The files, by name, of the host's recording that holds this prompt, as if it had been made here. */
export function recordingOf(host, prompt) {
  return readdirSync(join(FIXTURES, host))
    .map((name) => filesIn(join(FIXTURES, host, name)))
    .find((files) => Object.values(files).some((text) => text.includes(JSON.stringify(prompt))));
}

function filesIn(folder) {
  const read = (name) => readFileSync(join(folder, name), 'utf8').replaceAll(RECORDED_IN, process.cwd());
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.jsonl?$/.test(name));
  return Object.fromEntries(names.map((name) => [name, read(name)]));
}

export function recordsOf(text) {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
