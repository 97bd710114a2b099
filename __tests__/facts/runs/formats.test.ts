import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FORMATS, formatsIn } from '../../../src/facts/runs/output/formats.ts';

const LOOKAHEAD = /\(\?([!=])(?:\\.|\[[^\]]*\]|[^()\\]|\((?:\\.|[^()\\])*\))*\)/g;

/** Texts that a pattern matches. fast-check knows no assertions, so what a lookahead asks for is spelled out or dropped. */
function matchesOf(pattern) {
  const spelled = pattern.source.replace(LOOKAHEAD, (whole, sign) => (sign === '=' ? whole : ''));
  return [...new Set([spelled, spelled.replace(LOOKAHEAD, '')])]
    .flatMap(samplesOf)
    .filter((text) => text.search(pattern) >= 0);
}

function samplesOf(source) {
  const wider = source
    .replace(/\(\?<\w+>|\(\?=/g, '(')
    .replace(/^\^|\\b|(?<!\\)\$(?![^[]*\])|(?<=[*+}])\?/g, '')
    .replace(/\\1/g, '1');
  const texts = fc.stringMatching(new RegExp(`^(?:${wider})$`), { size: 'xsmall' });
  return fc.sample(texts, { numRuns: 150, seed: 1 }).map((text) => `${text}\n`);
}

/** Samples of all that gives a reading, for each pattern. */
function reportsOf({ summary, fatal, failure, retries, empty }) {
  return [summary, fatal, !retries && failure, empty].filter(Boolean).map(matchesOf);
}

describe.each(FORMATS)('the signs of $runner ($kind)', (format) => {
  const reports = reportsOf(format);

  it('find it wherever one of its patterns matches', () => {
    for (const texts of reports) {
      expect(texts.length).toBeGreaterThan(20);
      expect(texts.filter((text) => !formatsIn(text).includes(format))).toEqual([]);
    }
  });

  // This also shows that the samples reach every form, so that one without a sign cannot go unnoticed.
  it('each stand in some match', () => {
    const all = reports.flat().join('');
    expect([...format.opens, ...(format.holds ?? [])].filter((sign) => !all.includes(sign))).toEqual([]);
  });
});

it('tries no format on ordinary text', () => {
  expect(formatsIn('To github.com:shop/cart.git\nall 3 tests passed, they say\n')).toEqual([]);
});

it('finds signs that overlap', () => {
  expect(formatsIn('a.ts(1,7): error TS2322: wrong\n').map(({ runner }) => runner)).toEqual(['tsc', 'dotnet']);
});
