import { expect, it } from 'vitest';
import { countTasks } from '../../src/facts/delegations/tasks.ts';
import { verdictOf } from '../../src/facts/delegations/verdict.ts';

it.each([
  ['Please do the following:\r\n1. Paging\r\n2. Sorting\r\n   - by name\r\n   - by date\r\n3. Run the tests', 2],
  ['- Add paging\n- Add sorting\n- Rename the route\n- Update the guide', 4],
  ['Four things: (1) add paging, (2) add sorting, (3) fix the title, (4) remove the banner.', 4],
  ['## Task 1: Paging\n- Add a\n- Add b\n- Add c\n## Task 2: Sorting', 2],
  ['Already done:\n- Task 1: a\n- Task 2: b\n\n## Your work\nTask 3: c', 1],
  ['Add paging.\n\nAcceptance criteria:\n- Show ten\n- Show a link\n- Handle none\n- Handle one', 0],
  ['Add paging. It touches:\n- src/a.js\n- src/b.js\n- src/c.js\n- src/d.js', 0],
  ['Tasks:\n- [x] Paging\n- [ ] Sorting\n```\n- a\n- b\n```', 1],
  ['<task type="auto">a</task>\n<task type="auto">b</task>', 2],
])('counts the tasks in %j', (prompt, count) => {
  expect(countTasks(prompt)).toBe(count);
});

it.each([
  ['**Status**: ❌ FAIL', 'issues'],
  ['## ISSUES FOUND\n1. No paging.', 'issues'],
  ['status: gaps_found', 'issues'],
  ['FAIL: 2 tests break.', 'issues'],
  ['Changes requested. The last page is dropped.', 'issues'],
  ['Lint: no errors. I found two problems in the pager.', 'issues'],
  ['Issues:\n- The last page is dropped.', 'issues'],
  ['Result: 2 issues', 'issues'],
  ['Validation found problems with the pager.', 'issues'],
  ['There is no error handling.', undefined],
  ['Blockers:\n- None\n\nLooks good.', 'passed'],
  ['The last page is still missing.', 'issues'],
  ['**Status**: PASS\n\n### Issues Found\n- A long line.', 'passed'],
  ['## Issues found\nNone.\n\nLooks good.', 'passed'],
  ['Failed: 0\nAll acceptance criteria are met.', 'passed'],
  ['The test failed earlier and passes now. No issues.', 'passed'],
  ['The new test fails without the fix. Looks good.', 'passed'],
  ['With the change reverted, the test fails.', undefined],
  ['LGTM, though I found one minor issue.', 'passed'],
  ['The pager lives in src/pages.js.\n```\nFAIL\n```', undefined],
])('reads the verdict of %j', (report, verdict) => {
  expect(verdictOf(report)?.verdict).toBe(verdict);
});

it.each([
  ['FAIL: no header row', 'issues'],
  ['Failed: no tests', undefined],
  ['{"status": "fail", "notes": []}', 'issues'],
  ['{"verdict":"approved"}', 'passed'],
])('reads a reason, a count or a field after a verdict: %s', (report, verdict) => {
  expect(verdictOf(report)?.verdict).toBe(verdict);
});
