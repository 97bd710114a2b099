import fc from 'fast-check';
import { expect, it } from 'vitest';
import { COMPOUNDS, SPELLINGS } from '../../../src/facts/claims/rewrites.ts';
import { wordsOf } from '../../../src/facts/claims/split-words.ts';

/** Without its assertions a pattern matches all that it did, and texts can be drawn from it. */
const widened = ({ source }) => new RegExp(`^(?:${source.replace(/\\b|\(\?[=!](?:[^()]|\([^()]*\))*\)/g, '')})$`);

it.each([...COMPOUNDS, ...SPELLINGS])('every match of $pattern holds one of its cues', ({ pattern, cues }) => {
  const matches = fc.sample(fc.stringMatching(widened(pattern)), { numRuns: 200, seed: 1 });
  expect(matches.filter((text) => !cues.some((cue) => text.includes(cue)))).toEqual([]);
});

it.each([
  ['Type-checking went through.', 'typecheck succeeded'],
  ["It isn't 12 out of the 13", 'it is not 12/13'],
  ['Ran `a of b` → ✓', 'ran `a of b` : ✅'],
])('brings %j to one wording', (sentence, words) => expect(wordsOf(sentence).join(' ')).toBe(words));
