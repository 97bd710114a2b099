import { expect, test } from 'vitest';
import { parseAroundBulk } from '../../src/transcripts/claude-code/bulk.ts';
import { readFiles, result, sessionFile, use } from '../support/transcripts.ts';

const long = 'const greeting = ["héllo","wörld"]; // a \\ and a ,"stderr": "quote"\n'.repeat(100);
const patch = [{ lines: ['-a', '+b'] }];
const edited = {
  filePath: '/app/a.js',
  oldString: 'a',
  originalFile: long,
  structuredPatch: patch,
  userModified: false,
};
const printed = { stdout: long, stderr: '', interrupted: true };
const line = (toolUseResult, rest = {}) =>
  JSON.stringify({ parentUuid: 'p', type: 'user', ...rest, toolUseResult, uuid: 'u' });
const hookRecord = JSON.stringify({ parentUuid: 'u', attachment: { stdout: '', stderr: '' }, type: 'attachment' });

const parse = (text) => parseAroundBulk(Buffer.from(text), { file: 'log', line: 2 });

test.each([
  ['Edit', edited, { userModified: false }],
  ['Bash', printed, { stderr: '', interrupted: true }],
  ['Read', { type: 'text', file: { filePath: 'a', content: long, numLines: 9 } }, { file: { numLines: 9 } }],
  ['Grep', { mode: 'content', content: long, numLines: 9 }, { numLines: 9 }],
  ['Write', { type: 'create', filePath: 'a', content: long, originalFile: null }, { type: 'create' }],
])('the record of %s is whole but for its bulk', (_, account, rest) => {
  const record = parse(line(account));
  expect(record).toMatchObject({ type: 'user', uuid: 'u', toolUseResult: rest });
  expect(JSON.stringify(record)).not.toContain('greeting');
});

test.each([
  ['keys in another order', line({ originalFile: long, filePath: 'a', userModified: false })],
  ['other spacing', line(edited).replace(',"userModified":', ', "userModified":')],
  ['a line cut within the bulk', line(edited).slice(0, 4000)],
  ['a line cut after the bulk', line(edited).slice(0, -5)],
  ['a cut line with its like glued to it', line(edited).slice(0, 4000) + line(edited)],
  ['a cut line with another kind glued to it', line(printed).slice(0, 4000) + hookRecord],
  ['a hole from one bulk into the next', `${line(printed).slice(0, 4000)}\0\0\0${line(printed).slice(4000)}`],
  ['two whole lines glued', line(edited) + line(edited)],
  ['the layout in the input of a tool', line({}, { input: { toolUseResult: edited } })],
  ['the layout in a text', line({}, { text: line(edited) })],
  ['the layout deeper in the result', line({ filePath: 'a', inner: edited })],
])('%s is left to the ordinary path', (_, text) => {
  expect(parse(text)).toBeUndefined();
});

test('an edit keeps the file as it was', async () => {
  const edit = use('Edit', { file_path: '/app/a.js', old_string: 'a', new_string: 'b' });
  const { calls } = await readFiles({ log: sessionFile([edit, { ...result('Updated.'), toolUseResult: edited }]) });
  expect(calls[0].action.changes).toMatchObject([{ operation: 'update', original: long }]);
});

test('an output whose saved file is gone comes from the account', async () => {
  const saved = { ...result('<persisted-output>\nFull output saved to: /gone.txt'), toolUseResult: printed };
  const { calls } = await readFiles({ log: sessionFile([use('Bash', { command: 'cat a' }), saved]) });
  expect(calls[0]).toMatchObject({ output: long, outputCut: true });
});
