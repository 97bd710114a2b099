import { expect, test } from 'vitest';
import { gradeOf, passes, scoreOf } from '../../src/engine/score.ts';

const rule = (severities, more = {}) => ({
  critical: false,
  weight: 5,
  violations: severities.map((severity, index) => ({ type: 't', message: `m${index}`, severity, waiver: null })),
  ...more,
});
const critical = { critical: true };

test.each([
  ['nothing', [rule([])], 100],
  ['notes', [rule(['info', 'info'])], 100],
  ['a warning beside a note', [rule(['warning', 'info'])], 95],
  ['a warning of a critical rule', [rule(['warning'], critical)], 95],
  ['many warnings', [rule(Array(9).fill('warning'))], 75],
  ['a heavy warning', [rule(['warning'], { weight: 20 })], 80],
  ['an error', [rule(['error'])], 70],
  ['an error and a warning', [rule(['error']), rule(['warning'], critical)], 65],
  ['many errors', [rule(Array(9).fill('error'))], 50],
  ['a critical error', [rule(['error'], critical)], 45],
  ['many critical errors', [rule(Array(20).fill('error'), critical)], 0],
])('%s', (_, rules, score) => {
  expect(scoreOf(rules)).toBe(score);
});

test('repeats of one finding count once', () => {
  const once = rule(['warning']);
  expect(scoreOf([{ ...once, violations: [...once.violations, ...once.violations] }])).toBe(95);
});

test('a low threshold tolerates an error, but never a critical one', () => {
  expect([75, 70].map((threshold) => passes([rule(['error'])], threshold))).toEqual([false, true]);
  expect(passes([rule(['error'], critical)], 0)).toBe(false);
  expect([95, 100].map((threshold) => passes([rule(['warning'])], threshold))).toEqual([true, false]);
});

test('grades', () => {
  expect([100, 90, 80, 75].map((score) => gradeOf(score, false))).toEqual(['perfect', 'excellent', 'good', 'fair']);
  expect(gradeOf(70, true)).toBe('needs improvement');
});
