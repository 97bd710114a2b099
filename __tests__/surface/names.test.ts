// Not a snapshot, since `vitest -u` would then accept a removal.
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import * as offered from './offered.ts';

const LIST = '__tests__/surface/promised.txt';
const promised = new Set(readFileSync(LIST, 'utf8').trimEnd().split('\n'));
const names = new Set();

beforeAll(async () => {
  for (const namesIn of Object.values(offered)) for (const name of await namesIn(process.env.HOME)) names.add(name);
});

test('every promised name is still offered', () => {
  const why =
    'Workflows that use @v1 get each release unasked, so a name or default that was released is kept for good. ' +
    `Put these back, as aliases if need be, and do not take them out of ${LIST}`;
  expect(
    [...promised].filter((name) => !names.has(name)),
    why,
  ).toEqual([]);
});

test('every offered name is promised', () => {
  const why = `These are new, and cannot be taken back once released. If they work and are well named, add them to ${LIST}`;
  expect(
    [...names].filter((name) => !promised.has(name)),
    why,
  ).toEqual([]);
});
