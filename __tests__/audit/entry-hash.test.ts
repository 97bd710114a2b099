import { expect, test } from 'vitest';
import { entryHashOf } from '../../src/audit/entry-hash.ts';
import { hashOf } from '../../src/audit/hash.ts';

test("it is Node's SHA-256, at every length around the end of a block and beyond ASCII", () => {
  const texts = Array.from({ length: 200 }, (_, length) => 'entry {1}'.repeat(30).slice(0, length));
  texts.push('größe 大小 🙂', '\ud800', 'x'.repeat(20_000));
  expect(texts.map(entryHashOf)).toEqual(texts.map(hashOf));
});
