import { expect, test } from 'vitest';
import { uncommentedNote } from '../../src/reporters/review-text.ts';
import { at, many, reportOn } from '../github/located.ts';
import { finding } from './reports.ts';

const INSTEAD = 'in this summary instead of a review comment';

test.each([
  [[...many(30), finding()], ''],
  [[at(9, {}, { inDiff: false })], `1 finding with no line in the diff is ${INSTEAD}: \`src/cart.js:9\`.`],
  [many(32), `2 findings past the limit of 30 comments are ${INSTEAD}: \`src/cart.js:31\`, \`src/cart.js:32\`.`],
])('the summary says which findings get no comment: %#', (findings, note) => {
  expect(uncommentedNote(reportOn(findings))).toBe(note);
});
