import { expect, it } from 'vitest';
import { splitSentences } from '../../../src/facts/language/sentences.ts';

const proseOf = (text) =>
  splitSentences(text)
    .map(({ own }) => own)
    .join('\n');

it.each([
  ['One. Two!\r\nThree?', 'One.\nTwo!\nThree?'],
  ['See a.ts, e.g. line 4.', 'See a.ts, e.g. line 4.'],
  ['Before\n```sh\nrm x\n```\n> quoted\nAfter', 'Before\nAfter'],
  ['It says "Stop. Now." We go on.', 'It says “…”\nWe go on.'],
  ['**Don’t** run `a. *b*`', "Don't run `a. *b*`"],
])('keeps the own words of %j', (text, prose) => expect(proseOf(text)).toBe(prose));

it('marks the form and the lead of each sentence', () => {
  const sentences = splitSentences('# Plan\n- a\n- [x] b\n- [ ] c\n\n| d | e |\n|---|---|\n| f | g |');
  expect(sentences.map(({ form, text, lead }) => `${form}/${text}/${lead}`)).toEqual([
    'heading/Plan/',
    'item/a/Plan',
    'ticked/b/Plan',
    'unticked/c/Plan',
    'row/d | e/Plan',
    'row/f | g/d | e',
  ]);
});

it('splits only the wanted lines, and keeps their leads', () => {
  const text = '**Results:**\r\n\n- a. b\n  - c';
  const sentences = splitSentences(text, (_, start) => start === text.indexOf('  - c'));
  expect(sentences.map(({ text, line, lead }) => [text, line, lead])).toEqual([['c', 3, 'Results:']]);
});
