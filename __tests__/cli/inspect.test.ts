import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';

const ALL = 'examples/transcripts';
const REFUSED = `${ALL}/refused.json`;
const inspect = (...args) => cli(['inspect', ...args]);
const sessionsOf = (...args) => JSON.parse(inspect(...args, '-f', 'json').stdout).sessions;

test.each([
  ['usage', 'Active'],
  ['approvals', 'REFUSED'],
  ['context', 'FIRST EXECUTION'],
  ['delegation', 'Nothing was delegated.'],
  ['Timeline', 'person'],
  ['debug', 'opencode-export'],
])('%s exits with 0 on a session that fails the gate', (view, words) => {
  expect(inspect(view, REFUSED)).toEqual({ status: 0, stdout: expect.stringContaining(words), stderr: '' });
});

test.each([
  [[], 'Name a view'],
  [['usag', ALL], 'usage'],
  [['usage', ALL, '--format', 'xml'], 'Unknown format'],
  [['usage', ALL, '--sesion', 'a'], '--session'],
  [['usage', ALL, '--config', 'nowhere.yml'], 'nowhere.yml'],
  [['usage', ALL, '--session', 'nobody'], 'nobody'],
  [['usage', ALL, '--agent', 'nobody'], 'nobody'],
  [['usage', ALL, '--output', `${REFUSED}/a.txt`], '--output'],
])('%j is refused', (args, cause) => {
  expect(inspect(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a readable session is shown beside an input that is not', () => {
  const { status, stdout } = inspect('debug', REFUSED, 'nowhere', '-f', 'json');
  expect(status).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({ sessions: [{ files: [REFUSED] }], diagnostics: [{ severity: 'error' }] });
});

test('a bad argument still gives JSON where that was asked for', () => {
  expect(JSON.parse(inspect('usag', '-f', 'json').stdout)).toMatchObject({ view: null, sessions: [] });
});

test('--session and --agent pick sessions', () => {
  const [{ id, agents }] = sessionsOf('usage', REFUSED);
  expect(sessionsOf('usage', ALL, '--session', id)).toMatchObject([{ id }]);
  expect(sessionsOf('usage', ALL, '--agent', agents[0].name)).toMatchObject([{ id }]);
});

test('--output takes its format from the extension', () => {
  const file = join(folderWith({}), 'out', 'usage.json');
  expect(inspect('usage', REFUSED, '-o', file)).toMatchObject({ status: 0, stdout: '' });
  expect(JSON.parse(readFileSync(file, 'utf8')).view).toBe('usage');
});
