import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportSession } from '../../src/engine/export.ts';
import { checksumOf } from '../../src/records/format/encoding.ts';
import { render } from '../support/formats/claude-code.ts';
import { configOf } from '../support/judge.ts';
import { findingsIn, recordText, reportOnFiles, violationsIn } from '../support/records.ts';
import { sessionOf } from '../support/session.ts';

// Written by the first release that had records. It is never to be written again.
const VERSION_1 = readFileSync(new URL('fixtures/version-1.txt', import.meta.url), 'utf8');
const parsed = JSON.parse(VERSION_1);

/** An edit whose author worked out the checksum too. */
function resealed(changes) {
  const { agentGovernanceRecord, writtenBy, checksum: _, ...body } = { ...parsed, ...changes };
  return JSON.stringify({ agentGovernanceRecord, writtenBy, checksum: checksumOf(body), ...body });
}

test.each([
  ['as it was written', VERSION_1],
  ['with a byte order mark and CRLF', `\uFEFF${VERSION_1.replaceAll('\n', '\r\n')}`],
  ['indented', JSON.stringify(parsed, null, 4)],
  ['with its keys sorted', JSON.stringify(Object.fromEntries(Object.entries(parsed).sort()))],
  ...Object.keys(parsed).flatMap((key) => [
    [`with ${key} first`, JSON.stringify({ [key]: null, ...parsed })],
    [`indented, with ${key} first`, `\uFEFF${JSON.stringify({ [key]: null, ...parsed }, null, 2)}`],
  ]),
  ['with its keys reversed', JSON.stringify(Object.fromEntries(Object.entries(parsed).reverse()))],
  ['with a key of a later release', resealed({ novelty: [1] })],
])('a record of version 1 opens %s', async (_, text) => {
  const report = await reportOnFiles({ 'any-name': text });
  expect(report.diagnostics).toEqual([]);
  const found = violationsIn(report).filter(({ severity }) => severity !== 'info');
  expect(found.map(({ type, id }) => `${type} ${id}`)).toEqual([
    'refused d86ecf0e',
    'contradicted 96f38d77',
    'skipped 6a566e45',
    'wrote c6f958e5',
    'seen 23a8f316',
  ]);
});

test('a record of version 1 answers what the strict preset asks', async () => {
  const report = await reportOnFiles({ 'a.json': VERSION_1 }, { extends: 'strict' });
  expect(findingsIn(report)).toContain('report_first missing_request: error');
  expect(JSON.stringify(report)).not.toContain('record cannot tell');
});

test.each([
  ['cut short', VERSION_1.slice(0, 400), 'cut short'],
  ['without its claims', JSON.stringify({ ...parsed, claims: [] }), 'checksum'],
  ['with a result changed', VERSION_1.replace('"failed"', '"ok"'), 'checksum'],
  ['with nothing in it', '{"agentGovernanceRecord":1}', 'session is missing'],
  ['with no events', resealed({ events: [] }), 'events is missing'],
  ['with an event of no kind', resealed({ events: [['dance']] }), 'events.0'],
  ['with a claim at no event', resealed({ claims: [{ at: 999 }] }), 'refers to something'],
  ['with no version', JSON.stringify({ ...parsed, agentGovernanceRecord: 'x' }), 'no version'],
  ['of a newer version', '{"agentGovernanceRecord":2,"writtenBy":"3.1.0"}', 'agent-governance 3.1.0 or later'],
])('a record %s is an error, even beside a good one', async (_, text, cause) => {
  const report = await reportOnFiles({ 'bad.json': text, 'good.json': await recordText([{ say: 'Hello.' }]) });
  expect(report.verdict).toBe('error');
  expect(report.diagnostics).toMatchObject([{ file: 'bad.json', message: expect.stringContaining(cause) }]);
});

const START = [{ user: 'Look around.' }, { shell: 'ls' }];
const WENT_ON = [...START, { shell: 'ls src' }, { say: 'All tests pass.' }];

test.each([
  [START, WENT_ON],
  [WENT_ON, START],
  [WENT_ON, WENT_ON],
])('a session counts once, by the form that has most of it (%#)', async (one, other) => {
  const session = { ...sessionOf(one), id: 'same', host: 'claude-code' };
  const config = await configOf();
  const { text } = await exportSession(session, config);
  const second = await exportSession({ ...session, events: sessionOf(other).events }, config);
  for (const rival of [{ 'b.json': second.text }, render(other, { id: 'same' })]) {
    const report = await reportOnFiles({ 'a.json': text, ...rival });
    expect(report).toMatchObject({ verdict: 'fail', sessions: [{ id: 'same', toolCalls: 2 }] });
  }
});

test('the same session gives the same bytes', async () => {
  expect(await recordText(WENT_ON)).toBe(await recordText(WENT_ON));
});

test('any id gives a safe name of its own', async () => {
  const config = await configOf();
  const ids = ['../../etc/x', '..\\..\\etc\\x', 'a:b*', 'x'.repeat(500), `${'x'.repeat(500)}y`];
  const exported = await Promise.all(ids.map((id) => exportSession({ ...sessionOf(START), id }, config)));
  for (const { name } of exported) expect(name).toMatch(/^[\w-]{1,100}\.record\.json$/);
  expect(new Set(exported.map(({ name }) => name)).size).toBe(ids.length);
});

test('a file that only quotes a record is none', async () => {
  const report = await reportOnFiles({ 'record.json': VERSION_1, 'notes.json': `{"sample":${VERSION_1}}` });
  expect([report.diagnostics, report.sessions.length]).toEqual([[], 1]);
});
