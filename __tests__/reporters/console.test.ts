import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorReport } from '../../src/engine/verdict.ts';
import { InputError } from '../../src/input/diagnostic.ts';
import { renderConsole } from '../../src/reporters/console.ts';
import { renderJson } from '../../src/reporters/json.ts';
import { logSafe } from '../../src/reporters/log-text.ts';
import { AWKWARD, FLOOD, reportSaying, SCENES } from './reports.ts';

test.each(Object.keys(SCENES))('the console for %s', async (name) => {
  await expect(renderConsole(SCENES[name], { colour: false })).toMatchFileSnapshot(`snapshots/${name}.txt`);
});

test('colour changes nothing else', () => {
  const coloured = renderConsole(SCENES.failure, { colour: true });
  expect(coloured).toContain('\x1b[31m');
  expect(stripVTControlCharacters(coloured)).toBe(renderConsole(SCENES.failure, { colour: false }));
});

test('a flood of findings is cut, and counted', () => {
  const text = renderConsole(FLOOD);
  expect(text.split('\n').length).toBeLessThan(140);
  expect(text).toContain('180 more blocking findings');
  expect(text).toContain('280 more warnings');
});

test('the console for 500 findings, at 80 columns', async () => {
  await expect(renderConsole(FLOOD, { columns: 80 })).toMatchFileSnapshot('snapshots/flood.txt');
});

test.each(Object.keys(SCENES))('%s is broken to the width of a terminal, and loses no word', (name) => {
  const text = renderConsole(SCENES[name], { columns: 50 });
  expect(text.split('\n').filter((line) => line.length > 50 && !line.includes('https:'))).toEqual([]);
  expect(text.split(/\s+/)).toEqual(renderConsole(SCENES[name]).split(/\s+/));
});

test('a broken line issues no workflow command', () => {
  expect(renderConsole(reportSaying('a ::error::b '.repeat(30)), { columns: 41 })).not.toMatch(/^\s*::/m);
});

test('no text issues a workflow command or steers the terminal', () => {
  const mixtures = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 6 }).map((pieces) => pieces.join(''));
  const property = fc.property(mixtures, (text) => {
    const report = reportSaying(text);
    for (const output of [logSafe(text), renderConsole(report), renderJson(report)]) {
      expect(output).not.toMatch(/^\s*::|##\[|(?![\n\t])[\p{Cc}\p{Bidi_Control}\u2028]/mu);
    }
    expect(JSON.parse(renderJson(report))).toEqual(report);
  });
  fc.assert(property, { seed: 7, numRuns: 500, examples: AWKWARD.map((text) => [text]) });
});

test.each([
  ['a\r::error::b', 'a\n: :error::b'],
  ['\u200b :\u200b:error::b', '\u200b : \u200b:error::b'],
  ['a ###[group]', 'a ### [group]'],
])('the command in %j is broken up', (text, expected) => expect(logSafe(text)).toBe(expected));

test.each(['cargo test cart::total', 'two\n\tlines', 'naïve 日本語 👩‍💻'])('%j is logged as it is', (text) => {
  expect(logSafe(text)).toBe(text);
});

test('a run that stopped before it had a config names none', () => {
  expect(renderConsole(errorReport(new InputError('Bad.')))).toMatch(/\n {2}0 sessions\n$/);
});
