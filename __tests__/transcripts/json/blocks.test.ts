import { join } from 'node:path';
import { expect, test } from 'vitest';
import { blocksOf } from '../../../src/transcripts/json/blocks.ts';
import { readJsonLines } from '../../../src/transcripts/json/lines.ts';
import { sourceFile } from '../../../src/transcripts/source-file.ts';
import { folderWith } from '../../support/folder.ts';

function fileWith(text) {
  const folder = folderWith({ 'a.jsonl': text });
  return sourceFile(join(folder, 'a.jsonl'), folder);
}

test.each([
  ['whole lines', '{"a":1}\n{"b":2}\n{"c":3}\n', ['{"a":1}\n', '{"b":2}\n', '{"c":3}\n']],
  ['CRLF, and no last break', '{"a":1}\r\n{"b":2}', ['{"a":1}\r\n', '{"b":2}']],
  ['a record of several lines', '{"a":"x\ny\nz é"}\n{"b":"later on"}', ['{"a":"x\ny\nz é"}\n', '{"b":"later on"}']],
  ['no record', 'one\ntwo\nthree\nfour\n', ['one\ntwo\nthree\nfour\n']],
])('blocks end where a record starts: %s', (_, text, expected) => {
  const blocks = Array.from(blocksOf(fileWith(text), 12), ({ bytes, isLast }) => ({ part: String(bytes), isLast }));
  expect(blocks.map(({ part }) => part)).toEqual(expected);
  expect(blocks.findIndex(({ isLast }) => isLast)).toBe(expected.length - 1);
});

test('lines are numbered through a file of several blocks', () => {
  const lines = Array.from({ length: 20 }, (_, index) => JSON.stringify({ line: index + 1, pad: 'x'.repeat(1e6) }));
  lines[14] = '{"cut';
  const [read, damaged] = [[], []];
  readJsonLines(
    fileWith(lines.join('\n')),
    (record, { line }) => read.push(record.line === line),
    ({ line }) => damaged.push(line),
  );
  expect([read, damaged]).toEqual([Array(19).fill(true), [15]]);
});
