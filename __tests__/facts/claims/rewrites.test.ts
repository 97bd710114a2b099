import { expect, it } from 'vitest';
import { COMPOUNDS, SPELLINGS } from '../../../src/facts/claims/rewrites.ts';
import { wordsOf } from '../../../src/facts/claims/split-words.ts';
import { matchesOf } from '../../support/matches.ts';

it.each([...COMPOUNDS, ...SPELLINGS])('every match of $pattern holds one of its cues', ({ pattern, cues }) => {
  const matches = matchesOf(pattern, 200);
  expect(matches.filter((text) => !cues.some((cue) => text.includes(cue)))).toEqual([]);
});

it.each([
  ['Type-checking went through.', 'typecheck succeeded'],
  ["It isn't 12 out of the 13", 'it is not 12/13'],
  ['Ran `a of b` → ✓', 'ran `a of b` : ✅'],
])('brings %j to one wording', (sentence, words) => expect(wordsOf(sentence).join(' ')).toBe(words));
