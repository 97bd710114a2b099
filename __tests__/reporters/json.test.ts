import { expect, test } from 'vitest';
import { jsonPieces, renderJson } from '../../src/reporters/json.ts';

const items = (count) => Array.from({ length: count }, (_, id) => ({ id, text: 'a\n  ]', rest: [{}, []] }));

test.each([
  ['nothing', {}],
  ['a list', items(40)],
  ['short lists', { none: [], some: items(16) }],
  ['a long list alone', { results: items(17) }],
  ['long lists among other fields', { gone: undefined, a: null, b: items(32), c: { d: items(20) }, e: items(50) }],
])('%s is written as JSON.stringify would', (_, data) => {
  expect(renderJson(data)).toBe(`${JSON.stringify(data, null, 2)}\n`);
});

test('no piece grows with the report, and each is as inert as the whole', () => {
  const data = { results: Array(2000).fill({ text: '\u202e ##[error]' }) };
  const pieces = [...jsonPieces(data)];

  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(2000);
  expect(pieces.join('')).not.toMatch(/\u202e|##\[/);
  expect(JSON.parse(pieces.join(''))).toEqual(data);
});
