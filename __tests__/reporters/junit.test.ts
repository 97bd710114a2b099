import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { renderJunit } from '../../src/reporters/junit.ts';
import { junit as reader } from '../../src/validation/readers/junit.ts';
import { elementsOf } from '../../src/validation/xml.ts';
import { REAL_REPORTS, realReport } from '../support/real-reports.ts';
import { AWKWARD, reportSaying, SCENES } from './reports.ts';

const COUNTS = { tests: 'testcase', failures: 'failure', errors: 'error', skipped: 'skipped' };

const within = (element, name) =>
  element.children.flatMap((child) => (child.name === name ? [child] : within(child, name)));

/** Each test as `suite > name: outcome`, once a strict parser has read the file and its counts add up. */
function testsOf(report) {
  const xml = renderJunit(report);
  new SaxesParser().write(xml).close();
  const [root] = elementsOf(xml);
  for (const suite of [root, ...root.children]) {
    for (const [count, name] of Object.entries(COUNTS)) {
      expect(Number(suite.attributes[count])).toBe(within(suite, name).length);
    }
  }
  return within(root, 'testcase').map(({ attributes: { classname, name }, children }) => {
    const outcome = children.find((child) => child.name !== 'system-out')?.name ?? 'passed';
    return `${classname} > ${name}: ${outcome}`;
  });
}

test.each(REAL_REPORTS)('agrees with the verdict, for our own reader too: %s', async (_, verdict, make) => {
  const report = await make();
  const tests = testsOf(report);
  const has = (outcome) => tests.some((each) => each.endsWith(outcome));
  expect([has('failure'), has('error')]).toEqual([verdict === 'fail', verdict === 'error']);
  expect(new Set(tests).size).toBe(tests.length);

  const rules = report.results.flatMap(({ evaluationResults }) => evaluationResults);
  expect(tests).toHaveLength(rules.length + (report.score === null ? 1 : 0));
  const { checks, problems } = await reader.read(renderJunit(report));
  expect(checks).toBe(rules.filter(({ applicable }) => applicable).length + (verdict === 'error' ? 1 : 0));
  expect(problems).toHaveLength(tests.filter((each) => /(failure|error)$/.test(each)).length);
});

test.each([
  ['false claim', ['session ses_0 > evidence: failure', 'session ses_1 > evidence: passed']],
  ['clean', ['session ses_0 > test_integrity: skipped']],
  ['below the threshold', ['session ses_0 > evidence: failure', 'session ses_0 > policy: passed']],
  ['shared by two cases', ['a > evidence: failure', 'b > evidence: failure']],
  ['one case, two sessions', ['a (session ses_0) > evidence: passed', 'a (session ses_1) > evidence: passed']],
  ['case with no session', ['lost > behavior: failure']],
  ['missing transcript', ['missing transcript > transcript: failure']],
  ['skipped', ['agent-governance > evaluation: skipped']],
  ['stopped', ['agent-governance > evaluation: error']],
])('%s has the tests %j', async (name, tests) => {
  expect(testsOf(await realReport(name))).toEqual(expect.arrayContaining(tests));
});

test.each([
  ['waived', 'Waived by `lead`: `Known to be flaky.`'],
  ['expected', 'expected error (contradicted'],
  ['tolerated', '<system-out>error (contradicted'],
  ['below the threshold', 'below its pass threshold of 100'],
  ['unreadable beside clean', '<error message="logs/b.jsonl:3: The file is cut short.">'],
])('%s is told', async (name, text) => {
  expect(renderJunit(await realReport(name))).toContain(text);
});

test('a failure has its proof, its remedy and its page', () => {
  const [, text] = /<failure [^>]*>([^<]*)/.exec(renderJunit(SCENES.failure));
  expect(text.split('\n').slice(0, 5)).toEqual([
    'error (contradicted, id 3f9a1c07): Said that the tests pass; the last run of `npm test` had 2 failures.',
    'ran (logs/cart.jsonl:81): npm test | tail -5',
    'claim (logs/cart.jsonl:88): All **14** tests pass.',
    'Make the tests pass, or say that they fail.',
    expect.stringMatching(/\/docs\/rules\/evidence\.md$/),
  ]);
});

test('no text breaks the XML, adds a test or issues a workflow command', () => {
  for (const text of [...AWKWARD, '"', ']]>', '</failure><testcase/>', '\ufffe\uffff', '\ud800', '\x08', '&#0;']) {
    expect(testsOf(reportSaying(text)), text).toHaveLength(2);
    expect(renderJunit(reportSaying(text))).not.toMatch(/^\s*::|##\[|\p{Cs}/mu);
  }
});
