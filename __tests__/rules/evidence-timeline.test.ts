import { expect, it } from 'vitest';
import { searchBack } from '../../src/facts/timeline.ts';

const items = Array.from({ length: 100 }, (_, index) => ({ at: { index } }));

it('finds the latest match in each stretch, asked for in any order, and examines nothing twice', () => {
  const examined = [];
  const search = searchBack(items, ({ at }) => {
    examined.push(at.index);
    return at.index % 40 === 0 ? at.index : undefined;
  });
  expect(search(50, 55)).toBeUndefined();
  expect(examined).toEqual([55, 54, 53, 52, 51]);
  expect([search(-1, 60), search(40, 79), search(39, 52), search(-1, 99), search(-1, 39)]).toEqual([
    40,
    undefined,
    40,
    80,
    0,
  ]);
  expect(new Set(examined).size).toBe(examined.length);
});
