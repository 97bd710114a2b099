import { execFile, execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { appendEntry } from '../../src/audit/append.ts';
import { placeOfLog } from '../../src/audit/place.ts';
import { readLog } from '../../src/audit/read-log.ts';
import { isAuditLog } from '../../src/transcripts/audit-file.ts';
import { entryOf, LOG, logOf } from '../support/audit.ts';
import { folderWith } from '../support/folder.ts';

const textAt = ({ path }) => readFileSync(path, 'utf8');
const logAt = (place) => readLog(textAt(place), 'log');

test('the default folder keeps itself out of git', () => {
  const workspace = folderWith();
  const git = (...args) => execFileSync('git', args, { cwd: workspace, encoding: 'utf8' });
  git('init', '--quiet');
  appendEntry(placeOfLog(workspace, {}), entryOf());
  expect(existsSync(join(workspace, LOG))).toBe(true);
  expect(git('status', '--porcelain', '--untracked-files=all')).toBe('');
});

test('the variable moves the log, and its folder is then left as it is', () => {
  const workspace = folderWith();
  appendEntry(placeOfLog(workspace, { AGENT_GOVERNANCE_AUDIT_LOG: ' out/guard.log ' }), entryOf());
  const made = ['out/guard.log', 'out/.gitignore', '.agent-governance'].map((name) =>
    existsSync(join(workspace, name)),
  );
  expect(made).toEqual([true, false, false]);
});

test('processes that append at once lose nothing, and every entry comes to be followed', async () => {
  const [writers, each] = [6, 150];
  const folder = folderWith();
  const [place, script] = [placeOfLog(folder, {}), join(folder, 'writer.cjs')];
  const contents = `
    import { appendEntry } from './src/audit/append.ts';
    process.stdin.on('end', () => {
      for (let n = 0; n < ${each}; n++)
        appendEntry(${JSON.stringify(place)}, { ...${JSON.stringify(entryOf())}, call: process.argv[2] + '-' + n });
    }).resume();
    console.log('ready');`;
  await build({ stdin: { contents, resolveDir: '.' }, bundle: true, platform: 'node', outfile: script });
  const runs = Array.from({ length: writers }, (_, n) => promisify(execFile)(process.execPath, [script, `w${n}`]));
  await Promise.all(runs.map(({ child }) => new Promise((ready) => child.stdout.once('data', ready))));
  for (const { child } of runs) child.stdin.end();
  await Promise.all(runs);

  const { broken, testimony } = logAt(place);
  expect(broken).toBeNull();
  expect(new Set(testimony.map(({ call }) => call)).size).toBe(writers * each);
  appendEntry(place, entryOf());
  const entries = textAt(place).split('\n').filter(Boolean).map(JSON.parse);
  const followed = new Set(entries.flatMap(({ after }) => after));
  expect(entries.filter(({ hash }) => !followed.has(hash))).toEqual([entries.at(-1)]);
}, 60_000);

test('after two writers that overlapped, neither entry can be removed unseen', () => {
  const [first, left] = logOf([{}, { call: 'left' }]).split('\n');
  const [, right] = logOf([{}, { call: 'right' }]).split('\n');
  const place = placeOfLog(folderWith({ [LOG]: `${first}\n${left}\n${right}\n` }), {});
  appendEntry(place, entryOf({ call: 'next' }));
  expect(logAt(place)).toMatchObject({ entries: 4, broken: null });
  for (const line of [left, right])
    expect(readLog(textAt(place).replace(`${line}\n`, ''), 'log').broken).toEqual({ line: 3, cause: 'unlinked' });
});

test.each([0, 1])('a crash at any byte of entry %i leaves a log that verifies and goes on', (before) => {
  const whole = Buffer.from(logOf([{ call: 'a', subject: 'echo "{é}"' }, { call: 'b' }].slice(0, before + 1)));
  const start = before && whole.indexOf('\n') + 1;
  const place = placeOfLog(folderWith({ 'guard.log': '' }), { AGENT_GOVERNANCE_AUDIT_LOG: 'guard.log' });
  for (let end = start; end < whole.length; end++) {
    writeFileSync(place.path, whole.subarray(0, end));
    const entries = before + (end === whole.length - 1 ? 1 : 0);
    expect(logAt(place)).toMatchObject({ entries, broken: null });
    appendEntry(place, entryOf({ call: 'c' }));
    expect(logAt(place)).toMatchObject({ entries: entries + 1, broken: null });
    expect(isAuditLog(textAt(place), place.path)).toBe(true);
  }
});

test('an entry that lands straight after one that was being cut is still read', () => {
  const [first, second] = logOf([{}, { call: 'b' }]).split('\n');
  expect(readLog(`${first}\n${first.slice(0, 70)}${second}\n`, 'log')).toMatchObject({ entries: 2, broken: null });
});

test('the zeros that a power cut leaves at the end break nothing', () => {
  const place = placeOfLog(folderWith({ [LOG]: logOf([{}]) }), {});
  appendFileSync(place.path, Buffer.alloc(50_000));
  appendEntry(place, entryOf({ call: 'b' }));
  expect(logAt(place)).toMatchObject({ entries: 2, broken: null });
});

test('a file that holds something else is left alone', () => {
  const place = placeOfLog(folderWith({ 'notes.md': '# Notes\n' }), { AGENT_GOVERNANCE_AUDIT_LOG: 'notes.md' });
  expect(() => appendEntry(place, entryOf())).toThrow('holds something else');
  expect(textAt(place)).toBe('# Notes\n');
});

test.skipIf(process.platform === 'win32')("a link in the log's place is not followed", () => {
  const workspace = folderWith({ '.agent-governance/.gitignore': '*\n' });
  symlinkSync(join(workspace, 'elsewhere'), join(workspace, LOG));
  expect(() => appendEntry(placeOfLog(workspace, {}), entryOf())).toThrow('ELOOP');
  expect(existsSync(join(workspace, 'elsewhere'))).toBe(false);
});
