import { expect, test } from 'vitest';
import { createClient } from '../../src/github/client.ts';
import { commitSources } from '../../src/github/commit-source.ts';
import { ApiError } from '../../src/github/failure.ts';
import { gitHubWith } from '../support/github/gate.ts';
import { BASE_SHA, HEAD_SHA } from '../support/github/state.ts';

const filesAt = (paths) => Object.fromEntries(paths.map((path) => [path, `text of ${path}`]));
const numbered = (count, name) => Array.from({ length: count }, (_, index) => name(index));
const FILES = filesAt([
  'top.yml',
  'cases/a.yml',
  'cases/deep/b.yml',
  'cases-old/c.yml',
  'apps/[id]/d.yml',
  'apps/web/cases/e.yml',
  ...numbered(36, (index) => `vendor/${index % 6}/${index}.c`),
]);

async function sourcesOf(options) {
  const fake = await gitHubWith({ commits: { [BASE_SHA]: FILES }, ...options });
  const repo = { owner: 'octo', repo: 'demo' };
  return { fake, at: commitSources(createClient({ token: 'dummy-token', repo, baseUrl: fake.url, fetch })) };
}

test.each([
  ['cases', ['cases/a.yml', 'cases/deep/b.yml'], 2],
  ['.\\cases\\', ['cases/a.yml', 'cases/deep/b.yml'], 2],
  ['cases/*.yml', ['cases/a.yml'], 3],
  ['cases/a.yml', ['cases/a.yml'], 2],
  ['cases/a.yml/more', [], 2],
  ['apps/*/cases', ['apps/web/cases/e.yml'], 3],
  ['apps/[id]/*.yml', ['apps/[id]/d.yml'], 4],
  ['{cases,cases-old}/*.yml', ['cases-old/c.yml', 'cases/a.yml'], 4],
  ['*.yml', ['top.yml'], 2],
  ['**/e.yml', ['apps/web/cases/e.yml'], 13],
  ['.claude/agents', [], 1],
])('%s is found the same in a repository too large to list, and in a flat list', async (glob, paths, calls) => {
  const small = await sourcesOf({});
  const large = await sourcesOf({ treeLimit: 10 });
  expect(await small.at(BASE_SHA).find(glob)).toEqual(paths);
  expect(await large.at(BASE_SHA).find(glob)).toEqual(paths);
  expect(large.fake.requests).toHaveLength(calls);
  const flat = await sourcesOf({ plain: true });
  expect(await flat.at(BASE_SHA).find(glob)).toEqual(paths);
  expect(flat.fake.requests).toHaveLength(1);
});

test.each([
  ['too many subfolders', { treeLimit: 70 }, numbered(60, (index) => `${index}/a.yml`)],
  ['too many files in one folder', { treeLimit: 5 }, numbered(6, (index) => `${index}.yml`)],
])('a part of the list is never taken for the whole: %s', async (_, options, paths) => {
  const { at } = await sourcesOf({ ...options, commits: { [BASE_SHA]: filesAt(paths) } });
  await expect(at(BASE_SHA).find('**/*.yml')).rejects.toBeInstanceOf(ApiError);
});

test('a folder that two commits share costs the second only its root', async () => {
  const { fake, at } = await sourcesOf({ commits: { [BASE_SHA]: FILES, [HEAD_SHA]: { ...FILES, 'top.yml': 'new' } } });
  const readAll = async (source) => Promise.all((await source.find('cases')).map((path) => source.read(path)));
  expect(await readAll(at(BASE_SHA))).toEqual(await readAll(at(HEAD_SHA)));
  expect(fake.requests).toHaveLength(5);
});

test('a listed file that then answers 404 is a failure, not a missing file', async () => {
  const { at } = await sourcesOf({ faults: [{ path: /a\.yml/, status: 404 }] });
  const source = at(BASE_SHA);
  await source.find('cases');
  await expect(source.read('cases/a.yml')).rejects.toBeInstanceOf(ApiError);
});

test.each(['/', '/top.yml', '../cases', 'cases/../../top.yml', 'C:\\cases'])('%s is not asked for', async (path) => {
  const { fake, at } = await sourcesOf({});
  expect([await at(BASE_SHA).find(path), await at(BASE_SHA).read(path), fake.requests]).toEqual([[], null, []]);
});

test('a file is fetched once, and its BOM dropped', async () => {
  const { fake, at } = await sourcesOf({ commits: { [BASE_SHA]: { 'ci/a.yml': '\ufeffid: größe' } } });
  const source = at(BASE_SHA);
  expect([await source.read('./ci/a.yml'), await source.read('ci\\a.yml')]).toEqual(['id: größe', 'id: größe']);
  expect(fake.requests).toHaveLength(1);
});

test('an empty file is not a missing one', async () => {
  const { at } = await sourcesOf({ commits: { [BASE_SHA]: { 'empty.yml': '' } } });
  expect([await at(BASE_SHA).read('empty.yml'), await at(BASE_SHA).read('none.yml')]).toEqual(['', null]);
});

test.each([
  ['cases', {}, 'not a file'],
  ['top.yml', { scopes: {} }, '`contents: read`'],
  ['big.yml', { commits: { [BASE_SHA]: { 'big.yml': 'x'.repeat(1024 * 1024 + 1) } } }, 'over 1 MB'],
])('reading %s is refused', async (path, options, cause) => {
  const { at } = await sourcesOf(options);
  await expect(at(BASE_SHA).read(path)).rejects.toThrow(cause);
});
