import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compileRegex } from '../../src/config/regex.ts';
import { quickTest } from '../../src/guard/policy/quick-test.ts';
import { restoredPolicy, storedPolicy } from '../../src/guard/policy/stored.ts';
import { globPattern } from '../../src/input/pattern.ts';
import { folderWith } from '../support/folder.ts';
import { CONFIG, guarded, write } from '../support/live-call.ts';

const denying = (program) => `policy: { entries: [{ id: no, effect: deny, command: '^${program}' }] }\n`;

async function cached(files) {
  const cacheFolder = folderWith();
  const guard = guarded(files, { cacheFolder });
  await guard.verdict('ls');
  const put = (path, text) => writeFileSync(join(guard.workspace, path), text);
  return { ...guard, put, cacheFolder, kept: readdirSync(cacheFolder).map((name) => join(cacheFolder, name)) };
}

test('an unchanged config is not compiled again', async () => {
  const { verdict, kept } = await cached({ [CONFIG]: `\ufeff${denying('make')}` });
  const { ino } = statSync(kept[0]);
  expect([await verdict('make'), await verdict('cake')]).toEqual(['deny: no', 'none']);
  expect(statSync(kept[0]).ino).toBe(ino);
});

test('an edit of the same size and time counts at once, in a file that is extended too', async () => {
  const { verdict, put, workspace } = await cached({ [CONFIG]: 'extends: base.yml', 'base.yml': denying('make') });
  const { atime, mtime } = statSync(join(workspace, 'base.yml'));
  put('base.yml', denying('cake'));
  utimesSync(join(workspace, 'base.yml'), atime, mtime);
  expect([await verdict('make'), await verdict('cake')]).toEqual(['none', 'deny: no']);
});

test('a file that appears or goes counts at once', async () => {
  const { verdict, put, workspace } = await cached({ [CONFIG]: 'extends: base.yml', 'base.yml': denying('make') });
  put('.github/base.yml', denying('cake'));
  expect(await verdict('cake')).toBe('deny: no');
  rmSync(join(workspace, CONFIG));
  expect(await verdict('cake')).toBe('none');
  put(CONFIG, 'polcy: {}');
  expect(await verdict('cake')).toBe('deny: guard/config');
});

test('a cache that is cut short or cannot be written changes no ruling', async () => {
  const { verdict, kept, cacheFolder } = await cached({ [CONFIG]: denying('make') });
  writeFileSync(kept[0], readFileSync(kept[0]).subarray(0, 300));
  expect(await verdict('make')).toBe('deny: no');
  rmSync(cacheFolder, { recursive: true });
  writeFileSync(cacheFolder, '');
  expect(await verdict('make')).toBe('deny: no');
});

test('a write to the cache is reviewed like one to the config', async () => {
  const { verdict, kept } = await cached({});
  expect(await verdict(write(kept[0]))).toBe('review: guard/own_files');
});

test('a policy that holds code is not stored', () => {
  expect(storedPolicy({ entries: [{ only: () => true }] })).toBeNull();
  expect(storedPolicy({ entries: [{ write: { test: () => true } }] })).toBeNull();
});

const TEXTS = [
  ...['psql -h prod', 'PSQL prod', 'mysql live', 'psql', 'x', '', 'ac', 'abbc', 'Bash', 'mcp__Mail__send'],
  ...[
    'db/migrations/1.sql',
    'db/',
    'a/b.ts',
    'a/c.tsx',
    'b.ts',
    '.env',
    'x/.env.local',
    'Makefile',
    'a.b',
    'a-c/d',
    'b/x',
  ],
];

test.each([
  ...['psql .*prod', '(?i)psql', '^(psql|mysql) (prod|live)', 'ab*c', 'a(bb)?c', 'x|', '[a-c]{2}', '\\.env$'].map(
    (source) => [source, compileRegex(source)],
  ),
  ...[
    ...['db/migrations/**', 'db/**', './a/*.{ts,tsx}', '**/b.ts', '.env*', '[Mm]akefile', 'a/!(b).tsx', 'a/@(b|q).ts'],
    ...['a.?', 'a-*/d', 'q/../b/x', 'a//b.ts', '{a,b}/*', '*', 'a\\b.ts', 'a/*(z)b.ts'],
  ].map((glob) => [glob, globPattern([glob])]),
  ['tools', globPattern(['bash', 'MCP__mail__*'], { ignoreCase: true })],
])('%s picks the same texts after it was stored', (_, pattern) => {
  const restored = restoredPolicy(storedPolicy({ pattern })).pattern;
  const picked = TEXTS.filter((text) => pattern.test(text));
  expect(picked).not.toEqual([]);
  expect(TEXTS.filter((text) => restored.test(text))).toEqual(picked);
});

test.each([
  ['psql .*prod', 'psql -h prod', true],
  ['^git\\s+push\\b[^|]*( -f| --force)$', 'git push -f', null],
  ['^git\\s+push\\b.*( -f| --force)$', 'git push -f x', false],
  ['(?i)drop table', 'psql -c DROP TABLE', true],
  ['a(?i)b', 'aB', null],
  ['(a+)+$', 'aaaa!', null],
  ['(a|a)*b', 'aaaa', null],
  ['a.*b.*c.*d', 'abcd', true],
  ['a.*b.*c.*d', 'abc'.repeat(20), null],
  [`.*.*(|)(|)(|)(|)(|)(|)${'.'.repeat(50)}x`, 'a'.repeat(200), null],
  [`${'a?'.repeat(30)}${'a'.repeat(30)}`, 'a'.repeat(30), null],
  ['[[:alpha:]]', 'a', null],
  ['a\\z', 'a', null],
  ['a.b', 'a\rb', null],
  ['psql .*prod', `psql ${'x'.repeat(500)} prod`, null],
])("JavaScript's own engine answers only where it is bounded and means the same: %j", (regex, text, expected) => {
  expect(quickTest({ regex, ignoreCase: false }, text)).toBe(expected);
});

test.each([
  ['db/migrations/**', 'db/migrations/2026/7.sql', true],
  ['db/migrations/**', 'db/migrations-old/7.sql', null],
  ['db/migrations/**', 'db/migrations/../seed.sql', null],
  ['db/migrations/**', 'db/migrations', null],
  ['db/*/**', 'db/migrations/7.sql', null],
])('only a plain path in a named folder is matched without the library: %s, %s', (glob, path, expected) => {
  expect(quickTest({ globs: [glob], ignoreCase: false }, path)).toBe(expected);
  if (expected) expect(globPattern([glob]).test(path)).toBe(true);
});
