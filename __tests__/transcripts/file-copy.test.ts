import { expect, test } from 'vitest';
import { parseAroundCopy } from '../../src/transcripts/claude-code/file-copy.ts';
import { readFiles, result, sessionFile, use } from '../support/transcripts.ts';

const before = 'const greeting = ["héllo","wörld"]; // a \\ and a "quote"\n'.repeat(100);
const edited = { filePath: '/app/a.js', oldString: 'a', newString: 'b', originalFile: before, structuredPatch: [] };
const shown = { type: 'text', file: { filePath: '/app/a.js', content: before, numLines: 100 } };
const line = (toolUseResult, rest = {}) => JSON.stringify({ type: 'user', ...rest, toolUseResult, uuid: 'u' });

function parse(text) {
  const bytes = Buffer.from(`\n${text}\n`);
  return parseAroundCopy(bytes, 1, bytes.length - 1, { file: 'log', line: 2 });
}

test('the copy is decoded on demand, and the rest of the record is whole', () => {
  const edit = parse(line(edited));
  expect(edit).toMatchObject({ type: 'user', uuid: 'u', toolUseResult: { newString: 'b', structuredPatch: [] } });
  expect(edit.toolUseResult.originalFile.read()).toBe(before);
  expect(parse(line(shown)).toolUseResult.file.content.read()).toBe(before);
});

test.each([
  ['keys in another order', line({ filePath: 'a', originalFile: before, userModified: false, structuredPatch: [] })],
  ['other spacing', line(edited).replace('"originalFile":', '"originalFile": ')],
  ['a line cut within the copy', line(edited).slice(0, 4000)],
  ['a line cut after the copy', line(edited).slice(0, -5)],
  ['a cut line with another glued to it', line(edited).slice(0, 4000) + line(edited)],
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
  expect(calls[0].action.changes).toMatchObject([{ operation: 'update', original: before }]);
});
