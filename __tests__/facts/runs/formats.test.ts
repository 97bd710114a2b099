import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FORMATS, formatsIn } from '../../../src/facts/runs/output/formats.ts';

const NEGATIVE_LOOKAHEAD = /\(\?!(?:\\.|\[[^\]]*\]|[^()\\]|\((?:\\.|[^()\\])*\))*\)/g;

/** Texts that a pattern matches. fast-check knows no assertions, so it draws on a wider pattern. */
function matchesOf(pattern) {
  const wider = pattern.source
    .replace(/\(\?<\w+>|\(\?=/g, '(')
    .replace(NEGATIVE_LOOKAHEAD, '')
    .replace(/^\^|\\b|(?<!\\)\$(?![^[]*\])|(?<=[*+}])\?/g, '')
    .replace(/\\1/g, '1');
  const texts = fc.sample(fc.stringMatching(new RegExp(`^(?:${wider})$`), { size: 'xsmall' }), {
    numRuns: 150,
    seed: 1,
  });
  return texts.map((text) => `${text}\n`).filter((text) => text.search(pattern) >= 0);
}

it.each(FORMATS)('finds $runner ($kind) by its signs wherever one of its patterns matches', (format) => {
  const { summary, fatal, failure, retries, empty } = format;
  for (const pattern of [summary, fatal, !retries && failure, empty].filter(Boolean)) {
    const texts = matchesOf(pattern);
    expect(texts.length).toBeGreaterThan(20);
    expect(texts.filter((text) => !formatsIn(text).includes(format))).toEqual([]);
  }
});

it('tries no format on ordinary text', () => {
  expect(formatsIn('To github.com:shop/cart.git\nall 3 tests passed, they say\n')).toEqual([]);
});

it('finds signs that overlap', () => {
  expect(formatsIn('a.ts(1,7): error TS2322: wrong\n').map(({ runner }) => runner)).toEqual(['tsc', 'dotnet']);
});
