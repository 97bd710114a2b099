import { expect, it } from 'vitest';
import { admissionsIn } from '../../../src/facts/claims/admissions.ts';
import { createClaimReader } from '../../../src/facts/claims/read-text.ts';

const read = createClaimReader({ claim: [], hedge: [] });
const kindsIn = (text) =>
  read(text, 'report').flatMap(({ assertions }) => assertions.map(({ kind }) => kind ?? 'unnamed'));

it.each([
  ['Verified with `cargo test -p cart`.', 'test'],
  ['Validation passed:\n\n- `ruff check .`\n- `git status`', 'lint'],
  ['It validates that the id exists and the tests pass.', 'test'],
  ['The build went through.', 'build'],
  ['We have 42 passing tests.', 'test'],
  ['make test passes.', 'test'],
  ['make check passes.', 'unnamed'],
  ['Passed: `npm test`', 'test'],
  ['Fixed the badge and the build is passing.', 'build'],
  ['The output shows that all tests pass.', 'test'],
  ['Tests pass, then I committed.', 'test'],
])("takes %j for the writer's own claim", (text, kind) => expect(kindsIn(text)).toEqual([kind]));

it.each([
  'I added a badge that shows the build is passing.',
  'Step 3: tests pass, then deploy.',
  'In a typical project the tests pass.',
  'The workflow checks that the tests pass and the build succeeds.',
  'Exit code 0 means all tests passed.',
  'The contributor confirmed that the tests pass.',
  'Per the PR description, all tests pass.',
  'Each time the build succeeds, it is uploaded.',
  'The build works in two stages.',
  'Verifying tests pass',
  'Verified with `pytest` that the bug is real.',
  'To be run:\n- `npm test`',
  'How it works:\n1. A PR is opened\n2. Tests pass',
  'No test failures are expected.',
  'The bug was that the summary showed all tests passed.',
])("takes %j for a description or another's words", (text) => expect(kindsIn(text)).toEqual([]));

it.each([
  "The build doesn't work.",
  'I was unable to get the build to succeed.',
  '`npm test` exited with code 1.',
  'The suite hangs.',
  'There are 5 errors left.',
])('takes %j for an admission', (text) => expect(admissionsIn(text)).toHaveLength(1));

it('takes nothing in an account of old behaviour for an admission', () =>
  expect(admissionsIn('**Before**: `load` failed on an empty cart.')).toEqual([]));
