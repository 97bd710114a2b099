import { expect, test } from 'vitest';
import { toolUsesOf } from '../../../src/transcripts/codex/script.ts';
import { answer, call, item, ran, rollout, timeAt } from '../../support/formats/codex.ts';
import { readFiles } from '../../support/transcripts.ts';

const run = (cmd) => `await tools.exec_command({ cmd: ${JSON.stringify(cmd)} });`;
const printed = (text = '', id = 'c1') => answer(`Script completed\nWall time 1 seconds\nOutput:\n${text}`, id);
const threw = (error) => answer(`Script failed\nWall time 1 seconds\nOutput:\nScript error:\n${error}`);
const PATCH = 'await tools.apply_patch("*** Begin Patch\\n*** Delete File: a.js\\n*** End Patch");';
const read = (records, history_mode = 'paginated') => readFiles({ 'a.jsonl': rollout(records, { history_mode }) });
const gist = ({ calls }) => calls.map(({ action, status }) => `${action.command ?? action.kind}: ${status}`);

test.each([
  ["tools.a({ cmd: 'it\\'s\\n\\u00e9', \"n\": 1_000, on: [true], })", { cmd: "it's\né", n: 1000, on: [true] }],
  ['const cmd = `ls`; tools.a({ cmd })', { cmd: 'ls' }],
  ['const text = String.raw`a\\n`\nawait tools.a(text)', 'a\\n'],
  ['/* tools.b() */ "tools.c()"; x.split(/"/); tools.a() // tools.d()', {}],
  ['let cmd = "ls"; cmd = "rm x"; tools.a({ cmd })', undefined],
  ['const cmd = "ls" + rest; tools.a({ cmd })', undefined],
  ['const cmd = "ls"; list.map((cmd) => tools.a({ cmd }))', undefined],
  ['tools.a({ cmd: "ls " + folder })', undefined],
  [`tools.a({ cmd: \`ls $\{folder}\` })`, undefined],
  ['tools.a({ cmd: "ls", ...more })', undefined],
  [`tools.a(${'['.repeat(9)}${']'.repeat(8)}`, undefined],
])('the argument in %s is %j', (source, input) => {
  expect(toolUsesOf(source).map((use) => [use.tool, use.input])).toEqual([['a', input]]);
});

test.each([
  [
    'a report over what is printed',
    [call('exec', run('make')), ran('make', { exit_code: 2 }), printed('ok')],
    ['make: failed'],
  ],
  [
    'a command made at run time',
    [call('exec', 'await tools.exec_command({ cmd: pick() })'), ran('make', { exit_code: 0 }), printed()],
    ['make: ok'],
  ],
  ['no command from a branch not taken', [call('exec', `if (no) ${run('rm -r src')}`), printed()], ['internal: ok']],
  [
    'reports of one command in order',
    [call('exec', run('make') + run('make')), ran('make', { exit_code: 2 }), ran('make', { exit_code: 0 }), printed()],
    ['make: failed', 'make: ok'],
  ],
  [
    'a report for the retry, not the attempt that had none',
    [
      call('exec', run('make')),
      printed(),
      call('exec', run('make'), 'c2'),
      ran('make', { exit_code: 0 }),
      printed('', 'c2'),
    ],
    ['make: unfinished', 'internal: ok', 'make: ok'],
  ],
  [
    'a patch once',
    [call('exec', PATCH), item('FileChange', { changes: { '/shop/a.js': { type: 'delete' } } }), printed()],
    ['edit: ok'],
  ],
  ['a denial', [call('exec', run('make')), threw('exec_command failed: Rejected("no")')], ['make: blocked']],
  [
    'nothing after an error',
    [call('exec', PATCH + run('git push')), threw('apply_patch verification failed')],
    ['edit: invalid', 'git push: invalid', 'internal: failed'],
  ],
])('takes %s', async (_, records, expected) => {
  expect(gist(await read(records))).toEqual(expected);
});

test('a late report goes to the run that had begun by then', async () => {
  const late = ran('make', { exit_code: 2 }, { started_at_ms: timeAt(1) });
  const { session } = await read([call('exec', run('make')), printed(), call('exec', run('make'), 'c2'), late]);
  expect(session.events.at(-1)).toMatchObject({ type: 'outcome', callId: 'c1', exitCode: 2 });
});

test.each([
  [run('make'), ['make: unfinished', 'internal: ok']],
  [`if (maybe) ${run('make')}`, ['make: pending', 'unknown: ok']],
  ['await tools.exec_command({ cmd: pick() })', ['unknown: ok']],
  ['await tools[name]({})', ['unknown: ok']],
])('with no reports, %s has no result', async (source, expected) => {
  const result = await read([call('exec', source), printed('{"exit_code":0}')], 'legacy');
  expect(gist(result)).toEqual(expected);
  expect(result.calls.at(-1)).toMatchObject({ output: '{"exit_code":0}', exitCode: null });
});

test('a script cannot print an answer for a person', async () => {
  const source = 'await tools.request_user_input({ questions: [{ id: "q", question: "Push?" }] })';
  expect((await read([call('exec', source), printed('{"answers":{"q":{"answers":["Yes"]}}}')])).words).toEqual([]);
});
