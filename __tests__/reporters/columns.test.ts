import { expect, test } from 'vitest';
import { table } from '../../src/reporters/columns.ts';

test('columns are aligned, and an empty one takes no room', () => {
  const rows = [
    ['a', '', 'one'],
    ['long', '', 'two'],
  ];
  expect(table(rows)).toEqual(['  a     one', '  long  two']);
});

test('a very long cell does not lengthen the other rows to match', () => {
  const long = 'x'.repeat(5000);
  const [first, second] = table([long, 'a'].map((cell) => [cell, 'end']));
  expect([first, second.length]).toEqual([`  ${long}  end`, 207]);
});
