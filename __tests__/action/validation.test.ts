import { expect, test } from 'vitest';
import { FAILING_JUNIT, PASSING_JUNIT } from '../support/artifacts.ts';
import { gitHubWith, runGate } from '../support/github/gate.ts';

const files = {
  'good/unit.xml': PASSING_JUNIT,
  'good/04-VERIFICATION.md': '---\nphase: 4\nstatus: passed\nscore: 2/2\n---\n',
  'good/notes.txt': 'Not a report.',
  'bad/unit.xml': FAILING_JUNIT,
  'cut/unit.xml': PASSING_JUNIT.slice(0, -5),
};

test.each([
  ['good', 'pass', null],
  ['good\r\nbad\\*.xml', 'fail', 'validation (failed)'],
  ['cut', 'error', 'cut/unit.xml:1: This JUnit report is cut short'],
  ['absent/*.xml', 'error', 'absent/*.xml: No file matches'],
])('validation: %j gives %s', async (validation, verdict, annotation) => {
  const run = await runGate(await gitHubWith(), { validation }, { files });
  expect(run).toMatchObject({ verdict, code: annotation ? 1 : 0 });
  if (annotation) expect(run.errors).toContainEqual(expect.stringContaining(annotation));
});
