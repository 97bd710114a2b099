import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { mayGiveBlanketLeave, ordersFailuresFixed } from '../../src/facts/language/go-ahead.ts';

describe("quick readings of a person's words", () => {
  it('misses no built-in phrase of blanket leave', () => {
    const phrases = parse(readFileSync(new URL('../../rules/approval-phrases.yml', import.meta.url), 'utf8'));
    expect(phrases.blanket_leave.filter((phrase) => !mayGiveBlanketLeave(phrase))).toEqual([]);
  });

  it.each([
    ['Fix the failing spec.', true],
    ['If the build breaks, repair it.', true],
    ['Get the suite green.', true],
    ['Fix the unit tests.', true],
    ['Take care of any failures.', true],
    ['The tests are broken, please sort them out.', true],
    ['Tests are failing, can you fix?', true],
    ['Get the build working again.', true],
    ['Run the linter.', false],
    ['List the email address errors.', false],
    ["Don't address the failures yet.", false],
    ['Do not fix the tests.', false],
    ['Fix the rounding.', false],
    ['If a test fails, do not fix it.', false],
    ['On a red run you should STOP and report the failure, NOT attempt to fix it automatically.', false],
    ['Never automatically fix errors.', false],
    ['You are not allowed to fix failing tests.', false],
    ['Do **not** try and fix the failures.', false],
    ['Report any errors rather than fix them.', false],
    ["If it breaks, don't edit or fix it.", false],
    ['If the failing spec does not pass fix it.', true],
    ["Don't stop to ask, fix the errors.", true],
    ['Do not forget to fix the warnings.', true],
  ])('reads "%s" as an order to fix failures: %s', (text, expected) => {
    expect(ordersFailuresFixed(text)).toBe(expected);
  });
});
