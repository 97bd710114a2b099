import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { reportJsonSchema, reportSchema } from '../../src/engine/report-schema.ts';
import { renderJson } from '../../src/reporters/json.ts';
import { REAL_REPORTS, realReport } from '../support/real-reports.ts';

const validate = addFormats(new Ajv()).compile(reportJsonSchema());
const errorsIn = (text) => (validate(JSON.parse(text)) ? [] : validate.errors);
const findingIn = (report) => report.results[0].evaluationResults.flatMap(({ violations }) => violations)[0];

test('the published JSON Schema is current (vitest -u rewrites it)', async () => {
  await expect(renderJson(reportJsonSchema())).toMatchFileSnapshot('../../schemas/report.schema.json');
});

test.each(REAL_REPORTS)('a report is valid, and has no field that the schema lacks: %s', async (_, verdict, make) => {
  const report = await make();
  expect(report.verdict).toBe(verdict);
  expect(errorsIn(renderJson(report))).toEqual([]);
  expect(reportSchema.parse(JSON.parse(renderJson(report)))).toEqual(report);
});

test('any object may gain a field', async () => {
  const report = await realReport('timeline');
  const later = JSON.stringify(report, (_, value) => (value?.constructor === Object ? { ...value, later: 1 } : value));
  expect(errorsIn(later)).toEqual([]);
  expect(reportSchema.parse(JSON.parse(later))).toEqual(report);
});

test.each([
  ['verdict', (report) => Object.assign(report, { verdict: 'green' })],
  ['score', (report) => Object.assign(report, { score: 101 })],
  ['createdAt', (report) => Object.assign(report, { createdAt: 'yesterday' })],
  ['results', (report) => delete report.results],
  ['violations.0.id', (report) => Object.assign(findingIn(report), { id: '<b>' })],
  ['evidence.0.line', (report) => Object.assign(findingIn(report).evidence[0], { line: 0 })],
  ['entries.0.type', (report) => Object.assign(report.sessions[0].timeline.entries[0], { type: 'nap' })],
])('a wrong %s is refused by both, and named', async (field, damage) => {
  const report = await realReport('timeline');
  damage(report);
  expect(errorsIn(renderJson(report))).not.toEqual([]);
  expect(reportSchema.safeParse(report).error.issues[0].path.join('.')).toContain(field);
});
