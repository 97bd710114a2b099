import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { FAULTS, note, recordingOf, recordsOf } from './replay.mjs';

const args = process.argv.slice(2);
const sessionId = args.find((arg) => arg.startsWith('--session-id=')).split('=')[1];
const input = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
note({ args, cwd: process.cwd(), pid: process.pid });

async function hear() {
  const { done, value } = await input.next();
  return done ? null : JSON.parse(value);
}

function save(files) {
  for (const [name, text] of Object.entries(files)) {
    const path = join(process.env.HOME, '.claude/projects/shop', name.replace(/^session/, sessionId));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text.replaceAll('"sessionId":"session"', `"sessionId":"${sessionId}"`));
  }
}

async function playTurn(stream) {
  for (let record = stream.shift(); record; record = stream.shift()) {
    // An old version does not tell its state.
    if (!(process.env.STAND_IN_OLD && record.state)) console.log(JSON.stringify(record));
    if (record.type === 'control_request') note({ answer: (await hear()).response.response });
    if (record.state === 'idle') return;
  }
}

let stream;
for (let sent = await hear(); sent; sent = await hear()) {
  const prompt = sent.message.content;
  note({ prompt });
  await FAULTS[prompt]?.();
  if (!stream) {
    const { 'stream.jsonl': output, ...files } = recordingOf('claude-code', prompt);
    stream = recordsOf(output);
    save(files);
  }
  await playTurn(stream);
}
