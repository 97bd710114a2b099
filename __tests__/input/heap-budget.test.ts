import { expect, test } from 'vitest';
import { PER_GIGABYTE_OF_HEAP } from '../../src/input/limits.ts';
import { cli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { reply, sessionFile, use, user } from '../support/transcripts.ts';

const STEPS = PER_GIGABYTE_OF_HEAP.steps / 4;
const EVENTS = PER_GIGABYTE_OF_HEAP.events / 4;
const TOO_LONG = `limit of ${EVENTS} prompts, messages and calls in one session, for a heap of 0.25 GB`;
const TOO_BUSY = `limit of ${STEPS} calls, shell commands, files and claims in one session`;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const say = (text) => reply({ type: 'text', text });
const calls = (count, command) =>
  times(count, (index) => [
    use('Bash', { command }, `t${index}`),
    user([{ type: 'tool_result', tool_use_id: `t${index}`, content: '' }]),
  ]).flat();
const hellos = (count) => times(count, () => say('Hello.'));

function run(args, records, megabytes = 256) {
  const env = { NODE_OPTIONS: `--max-old-space-size=${megabytes}` };
  const { status, stdout, stderr } = cli(args, { cwd: folderWith({ 'a.jsonl': sessionFile(records) }), env });
  return { status, said: `${stdout}${stderr}`.replace(/\s+/g, ' ') };
}

test.each([
  ['calls', calls(STEPS + 1, 'pwd')],
  ['commands', calls(STEPS / 100 + 1, 'pwd;'.repeat(100))],
  ['files', calls(STEPS / 100 + 1, `cat ${times(100, (index) => `f${index}`).join(' ')}`)],
  ['claims', times(STEPS / 100 + 1, () => say('Lint passes. '.repeat(100)))],
])('a session with too many %s for the heap is refused', (_, records) => {
  expect(run(['check', 'a.jsonl'], records)).toEqual({ status: 2, said: expect.stringContaining(TOO_BUSY) });
});

test.each(['check', 'export'])('%s refuses a session with too many messages', (command) => {
  const outcome = run([command, 'a.jsonl', '--output', 'out'], hellos(EVENTS + 1));
  expect(outcome).toEqual({ status: 2, said: expect.stringContaining(TOO_LONG) });
});

test.each([
  [EVENTS, 256],
  [EVENTS + 1, 512],
])('a session of %i messages is judged with a heap of %i MB', (steps, megabytes) => {
  expect(run(['check', 'a.jsonl'], hellos(steps), megabytes).status).toBe(0);
});
