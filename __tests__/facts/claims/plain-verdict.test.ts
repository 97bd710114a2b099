import fc from 'fast-check';
import { expect, it } from 'vitest';
import { assertionsIn } from '../../../src/facts/claims/assertions.ts';
import { PLAIN_VERDICT, plainVerdictIn } from '../../../src/facts/claims/plain-verdict.ts';
import { createClaimReader } from '../../../src/facts/claims/read-text.ts';
import { wordsOf } from '../../../src/facts/claims/split-words.ts';

const lists = { claim: new Map(), hedge: new Map() };

it('reads a bare verdict as the grammar does', () => {
  for (const said of fc.sample(fc.stringMatching(PLAIN_VERDICT), { numRuns: 1000, seed: 1 }))
    expect([plainVerdictIn(said, lists)], said).toEqual(assertionsIn(wordsOf(said), 'report', lists));
});

it.each([
  [{ claim: [], hedge: ['green'] }, 'The build is green.', []],
  [{ claim: ['build passes'], hedge: [] }, 'The build passes.', ['build', 'test']],
])('gives way to the phrases %j', (phrases, text, kinds) => {
  const readings = createClaimReader(phrases)(text, 'report');
  expect(readings.flatMap(({ assertions }) => assertions.map(({ kind }) => kind))).toEqual(kinds);
});
