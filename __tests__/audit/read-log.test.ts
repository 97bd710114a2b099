import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { appendEntry } from '../../src/audit/append.ts';
import { placeOfLog } from '../../src/audit/place.ts';
import { readLog } from '../../src/audit/read-log.ts';
import { entryOf, LOG, logOf } from '../support/audit.ts';
import { folderWith } from '../support/folder.ts';

// Written by the first release. It must never be written again.
const VERSION_1 = readFileSync('__tests__/fixtures/audit/version-1.jsonl', 'utf8');
const LINES = VERSION_1.trimEnd().split('\n');
const picked = (...positions) => positions.map((position) => `${LINES[position]}\n`).join('');

test('a log in version 1 is read', () => {
  const { entries, broken, testimony } = readLog(VERSION_1, 'log');
  expect({ entries, broken }).toEqual({ entries: 7, broken: null });
  expect(testimony.map(({ host, session, call, says, shownAt }) => [host, session, call, says, shownAt])).toEqual([
    ['opencode', 'ses_main', 'call_1', 'dialog', null],
    ['opencode', 'ses_main', 'call_1', 'yes', null],
    ['opencode', 'ses_main', 'call_2', 'no_dialog', null],
    ['claude-code', 'c0ffee', 'toolu_1', 'yes', Date.UTC(2026, 0, 1, 0, 1)],
  ]);
});

test('a log in version 1 can be carried on', () => {
  const place = placeOfLog(folderWith({ [LOG]: VERSION_1 }), {});
  appendEntry(place, entryOf());
  const text = readFileSync(place.path, 'utf8');
  expect(readLog(text, 'log')).toMatchObject({ entries: 8, broken: null });
  expect(JSON.parse(text.slice(VERSION_1.length)).after).toEqual([JSON.parse(LINES.at(-1)).hash]);
});

test.each([
  ['a changed answer', VERSION_1.replace('"answer":"yes"', '"answer":"no"'), 3, 'altered'],
  ['a changed last entry', VERSION_1.replace('"deny"', '"remind"'), 7, 'altered'],
  ['an entry with no hash', VERSION_1.replace(/,"hash":"\w+"/, ''), 1, 'altered'],
  ['an entry that is no longer JSON', VERSION_1.replace('"event":"dialog"', 'event'), 3, 'unlinked'],
  ['a removed first entry', picked(1, 2), 1, 'unlinked'],
  ['a removed entry', picked(0, 1, 3), 3, 'unlinked'],
  ['two entries swapped', picked(0, 2, 1), 2, 'unlinked'],
])('%s breaks the chain, and nothing is believed', (_, text, line, cause) => {
  expect(readLog(text, 'log')).toMatchObject({ broken: { line, cause }, testimony: [] });
});

test.each([
  ['CRLF, a BOM and blank lines', () => `\ufeff${VERSION_1.replaceAll('\n', '\r\n\r\n')}`, 7],
  ['no last line end', () => VERSION_1.trimEnd(), 7],
  ['two logs joined', () => VERSION_1 + logOf([{}, {}]), 9],
  ['an event that this release does not know', () => logOf([{ event: 'later' }, {}]), 2],
  ['a subject that quotes an entry', () => logOf([{ subject: LINES[0] }, {}]), 2],
  ['nothing', () => '', 0],
])('%s is intact', (_, text, entries) => {
  expect(readLog(text(), 'log')).toMatchObject({ entries, broken: null });
});

test('a later version is refused, with the release that is needed', () => {
  const later = '{"agentGovernanceAudit":2,"writtenBy":"3.1.0","after":[],"hash":"0"}\n';
  expect(() => readLog(VERSION_1 + later, 'a.jsonl')).toThrow(
    'a.jsonl: The audit log is in version 2 of the format, and this release reads up to version 1. Use agent-governance 3.1.0 or later.',
  );
});
