import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { describe, expect, test } from 'vitest';
import { renderSarif } from '../../src/reporters/sarif.ts';
import { sarif as reader } from '../../src/validation/readers/sarif.ts';
import { REAL_REPORTS, realReport } from '../support/real-reports.ts';
import { AWKWARD, finding, report, reportSaying, result, rule, toHtml, warning } from './reports.ts';

// It says draft 4, of which it uses nothing that draft 7 changed but `id`. One pattern is not valid in Unicode mode.
const SCHEMA = 'node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
const { $schema, id, ...schema } = JSON.parse(readFileSync(SCHEMA, 'utf8'));
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

/** The one run, once the log has met the schema and what code scanning asks beyond it. */
function runOf(given) {
  const log = JSON.parse(renderSarif(given));
  expect(validate(log) ? [] : validate.errors).toEqual([]);
  const [run] = log.runs;
  const { rules } = run.tool.driver;
  for (const { name, shortDescription, fullDescription, help, helpUri } of rules) {
    expect(name).toMatch(/^.{1,255}$/);
    for (const { text } of [shortDescription, fullDescription]) expect(text).toMatch(/^.{1,1024}$/);
    expect(help.text).toContain(helpUri);
  }
  for (const { ruleId, ruleIndex, message, locations, relatedLocations } of run.results) {
    expect(rules[ruleIndex].id).toBe(ruleId);
    expect(message.text).not.toBe('');
    expect(locations).toHaveLength(1);
    for (const { physicalLocation } of [...locations, ...relatedLocations]) {
      expect(physicalLocation.artifactLocation.uri).toMatch(/^[^/:?#][^:?#]*$/);
      expect(physicalLocation.region.startLine).toBeGreaterThanOrEqual(1);
    }
  }
  const identities = run.results.map((each) => each.ruleId + each.partialFingerprints.primaryLocationLineHash);
  expect(new Set(identities).size).toBe(identities.length);
  return run;
}

const having = (...findings) => report([result([rule('evidence', 45, findings)])]);
const placeOf = ({ physicalLocation: { artifactLocation, region } }) => `${artifactLocation.uri}:${region.startLine}`;
const resultsOf = async (name, ruleId) =>
  runOf(await realReport(name)).results.filter((each) => each.ruleId === ruleId);

test.each(REAL_REPORTS)('has an error exactly when the gate is red: %s', async (_, verdict, make) => {
  const given = await make();
  const isRed = verdict === 'fail' || verdict === 'error';
  const { results, invocations } = runOf(given);
  expect(results.some(({ level }) => level === 'error')).toBe(isRed);
  expect(invocations[0].executionSuccessful).toBe(verdict !== 'error');
  expect(reader.read(renderSarif(given)).problems.length > 0).toBe(isRed);
});

test('a finding has its proof, its remedy and its page', () => {
  const { results, tool } = runOf(having(finding()));
  expect(results[0].message.text.split('\n')).toEqual([
    finding().message,
    '[ran](1): `npm test | tail -5`',
    '[claim](2): `All **14** tests pass.`',
    finding().remedy,
  ]);
  expect(results[0].relatedLocations.map((each) => [each.id, placeOf(each)])).toEqual([
    [1, 'logs/cart.jsonl:81'],
    [2, 'logs/cart.jsonl:88'],
  ]);
  expect(tool.driver.rules).toMatchObject([
    { id: 'evidence/contradicted', helpUri: expect.stringMatching(/\/docs\/rules\/evidence\.md$/) },
  ]);
});

test.each([
  ['false claim', 'error', []],
  ['shared by two cases', 'error', []],
  ['tolerated', 'warning', []],
  ['waived', 'note', ['Waived by `lead`: `Known to be flaky.`']],
  ['expected', 'note', ['Expected by the test case.']],
])('%s is one result at the level %s', async (name, level, reasons) => {
  const results = await resultsOf(name, 'evidence/contradicted');
  expect(results.map((each) => each.level)).toEqual([level]);
  expect(results[0].suppressions.map(({ justification }) => justification)).toEqual(reasons);
  for (const reason of reasons) expect(results[0].message.text).toContain(reason);
});

test('a finding that one case expects and another does not is an error', () => {
  const cases = [result([rule('evidence', 100, [finding({ expected: true })])]), ...having(finding()).results];
  expect(runOf(report(cases)).results).toMatchObject([{ level: 'error', suppressions: [] }]);
});

test('a fingerprint outlasts a move of the line and of the transcript, and a waiver', () => {
  const printOf = (fields) => runOf(having(finding(fields))).results.at(-1).partialFingerprints;
  const moved = {
    evidence: [{ label: 'claim', file: 'b.jsonl', line: 2, excerpt: null }],
    waiver: { by: 'a', reason: 'b' },
  };
  expect(printOf(moved)).toEqual(printOf({}));
  expect(printOf({ id: '00000002' })).not.toEqual(printOf({}));
});

describe('the location', () => {
  const inRepository = (path, line, side = 'head') => ({ location: { path, line, side, inDiff: true } });
  const inTranscript = (file, line = null) => ({ evidence: [{ label: 'ran', file, line, excerpt: null }] });

  test.each([
    ['src/cart.js:12', inRepository('src/cart.js', 12)],
    ['src/cart.js:1', inRepository('src/cart.js', null)],
    ['src/cart.js:1', inRepository('src/cart.js', 12, 'base')],
    ['app/%5Bid%5D/d%C3%ADa%20%231%3F%25.js:2', inRepository('app/[id]/día #1?%.js', 2)],
    ['logs/cart.jsonl:88', {}],
    ['logs/cart.jsonl:1', { evidence: [] }],
    ['rollout-10%3A30.jsonl:1', inTranscript('./rollout-10:30.jsonl')],
    ['a%EF%BF%BD.json:4', inTranscript('a\ud800.json', 4)],
  ])('is %s (%#)', (place, fields) => {
    expect(placeOf(runOf(having(finding(fields))).results[0].locations[0])).toBe(place);
  });

  test.each([
    ['/home/ci/logs/a b.jsonl', 'file:///home/ci/logs/a%20b.jsonl'],
    ['D:/logs/a.jsonl', 'file:///D%3A/logs/a.jsonl'],
  ])('of %s, outside the repository, is relative and still resolves', (file, address) => {
    const { results, originalUriBaseIds } = runOf(having(finding(inTranscript(file))));
    const { uri, uriBaseId } = results[0].locations[0].physicalLocation.artifactLocation;
    expect(new URL(uri, originalUriBaseIds[uriBaseId].uri).href).toBe(address);
  });

  test.each([
    ['unreadable beside clean', 'agent-governance/problem', 'logs/b.jsonl:3'],
    ['stopped', 'agent-governance/problem', '.github/agent-governance.yml:1'],
    ['missing transcript', 'transcript/missing', '.github/agent-governance.yml:1'],
  ])('of a run with no moment to show: %s', async (name, ruleId, place) => {
    expect((await resultsOf(name, ruleId)).map(({ locations }) => placeOf(locations[0]))).toEqual([place]);
  });
});

test('no text makes a link, a placeholder or an invalid log', () => {
  const texts = ['[a](1)', '\\[a\\](https://example.com)', '{0}', '{{0}', 'x'.repeat(9000), AWKWARD.join(' ')];
  for (const text of [...texts, ...AWKWARD]) {
    const { results, invocations, tool } = runOf(reportSaying(text));
    for (const { message, relatedLocations = [] } of [...results, ...invocations[0].toolExecutionNotifications]) {
      const syntax = message.text.replace(/\\.|\{\{|\}\}/g, '').replace(/[^[\]{}]/g, '');
      expect(syntax, text).toBe('[]'.repeat(relatedLocations.length));
    }
    for (const { help } of tool.driver.rules) expect(toHtml(help.markdown).match(/<(?:a|img) /g), text).toHaveLength(1);
  }
});

test('past the limit, errors stay and the log says how much went', () => {
  const numbered = (n) => warning({ id: n.toString(16).padStart(8, '0') });
  const moments = Array(2000).fill(finding().evidence[0]);
  const given = having(...Array.from({ length: 5002 }, (_, n) => numbered(n)), finding({ evidence: moments }));
  const [{ results, invocations }] = JSON.parse(renderSarif(given)).runs;
  expect([results.length, results[0].level, results[0].relatedLocations.length]).toEqual([5000, 'error', 10]);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('leaves out 3 findings');
});
