import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { readChange } from '../../src/action/change.ts';
import { folderSource } from '../../src/config/folder-source.ts';
import { loadConfig } from '../../src/config/load.ts';
import { createClient } from '../../src/github/client.ts';
import { pathsChangedBy } from '../../src/github/pull-files.ts';
import { folderWith } from '../support/folder.ts';
import { gitHubWith } from '../support/github/gate.ts';
import { pullFilesOf } from '../support/github/pull-files.ts';
import { BASE_SHA, HEAD_SHA } from '../support/github/state.ts';
import { repositoryAt, repositoryWith } from '../support/repository.ts';

const ROWS = Array.from({ length: 20 }, (_, index) => `row ${index + 1}\n`).join('');
const AT_HEAD = ROWS.replace('row 2\n', 'ours\n');

async function changeOn(server, { workspace = folderWith(), headSha = HEAD_SHA, yaml = '{}', target = {} } = {}) {
  const fake = await gitHubWith(server);
  const repo = { owner: 'octo', repo: 'demo' };
  const github = createClient({ token: 'dummy-token', repo, baseUrl: fake.url, fetch, sleep: async () => {} });
  const pull = { number: 1, headSha, baseBranch: 'main' };
  const config = await loadConfig({ source: folderSource(folderWith({ 'c.yml': yaml })), path: 'c.yml' });
  const run = { github, target: { pull, headSha, ...target } };
  return { ...(await readChange(run, { config, workspace, transcripts: [] })), fake, github, pull };
}

const listing = (files) => ({ pulls: [{ files }] });
const many = (count) => Array.from({ length: count }, (_, index) => ({ filename: `f${index}.js` }));

describe('the list of files', () => {
  test.each([
    [{ status: 'added', patch: '@@ -0,0 +1,2 @@\n+a\r\n+b' }, 'added', 2, 'a\r\nb\n'],
    [{ status: 'added', patch: '@@ -0,0 +1 @@\n+a\n\\ No newline at end of file' }, 'added', 1, 'a'],
    [{ status: 'added', sha: 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391' }, 'added', 0, ''],
    [{ status: 'added', sha: BASE_SHA }, 'added', undefined, null],
    [{ status: 'copied', previous_filename: 'o', patch: '@@ -1 +1 @@\n-a\n+b' }, 'added', 2, null],
    [{ status: 'renamed', previous_filename: 'o' }, 'renamed', 0, null],
    [{ status: 'renamed', previous_filename: 'o', changes: 9000 }, 'renamed', undefined, null],
    [{ status: 'changed' }, 'modified', undefined, null],
    [{ status: 'removed', sha: BASE_SHA, patch: '@@ -1 +0,0 @@\n-a' }, 'removed', 1, null],
  ])('%j without a checkout', async (data, change, lines, text) => {
    const { diff } = await changeOn(listing([{ filename: 'f', ...data }]));
    const [file] = diff.files;
    expect([file.change, file.lines?.length, file.text(), diff.tree]).toEqual([change, lines, text, null]);
    expect(file.previousPath).toBe(change === 'renamed' ? 'o' : null);
  });

  test.each([
    ['a small change', { changes: 19_999 }, []],
    ['too many lines', { changes: 20_000 }, null],
    ['too much text', { changes: 1, patch: `@@ -0,0 +1 @@\n+${'x'.repeat(1_000_000)}` }, null],
  ])('a rename that counts no line, beside %s', async (_, other, lines) => {
    const moved = { filename: 'b', status: 'renamed', previous_filename: 'o', changes: 0 };
    const { diff } = await changeOn(listing([{ filename: 'a', ...other }, moved]));
    expect(diff.files[1].lines).toEqual(lines);
  });

  test.each([
    [100, 0, 1],
    [250, 0, 3],
    [3000, 0, 31],
    [3007, 7, 31],
  ])('of %i leaves %i unlisted, in %i requests', async (count, unlisted, requests) => {
    const { diff, fake, github, pull } = await changeOn(listing(many(count)));
    expect([diff.files.length, diff.unlisted]).toEqual([count - unlisted, unlisted]);
    expect(await pathsChangedBy(github, pull)).toContain('f99.js');
    expect(fake.requests).toHaveLength(requests);
  });

  describe('after the pull request has moved on', () => {
    const earlier = 'e'.repeat(40);
    const pulls = [{ earlierShas: [earlier], files: [{ filename: 'later.js', contents_url: `x?ref=${HEAD_SHA}` }] }];

    test('is that of the commit which is reported on', async () => {
      const { diff } = await changeOn({ pulls, comparedFiles: { [earlier]: many(1) } }, { headSha: earlier });
      expect(diff.files.map(({ path }) => path)).toEqual(['f0.js']);
    });

    test('is not used where GitHub may have cut it off', async () => {
      const change = await changeOn({ pulls, comparedFiles: { [earlier]: many(300) } }, { headSha: earlier });
      expect(change.diff).toBeUndefined();
      expect(change.diagnostics).toMatchObject([
        { severity: 'warning', message: expect.stringContaining('Judge the newest commit') },
      ]);
    });

    test('is not mistaken for a merge queue', async () => {
      const { diff } = await changeOn({ pulls }, { target: { headSha: earlier, queued: true } });
      expect(diff.files.map(({ path }) => path)).toEqual(['later.js']);
    });
  });

  test.each([
    [403, '{}', 'warning'],
    [403, 'extends: strict', 'warning'],
    [404, '{}', 'warning'],
    [422, '{}', 'warning'],
    [501, '{}', 'warning'],
    [502, '{}', 'error'],
    [403, 'rules: { verification: { required_files: [a.js] } }', 'error'],
    [403, 'rules: { verification: { severity: { untested: error } } }', 'error'],
    [403, 'rules: { verification: { severity: warning } }', 'warning'],
  ])('that fails with %i under `%s` gives one %s', async (status, yaml, severity) => {
    const faults = [{ method: 'GET', path: /files$/, times: 9, status }];
    const { diff, diagnostics } = await changeOn({ faults }, { yaml });
    expect(diff).toBeUndefined();
    expect(diagnostics.map((each) => each.severity)).toEqual([severity]);
    expect(diagnostics[0].message).toContain('Could not list the pull request’s files');
  });
});

describe('the checkout', () => {
  /** The base has moved on, in a file that the pull request changes too. */
  function pullRequest() {
    const origin = repositoryWith({ 'both.js': ROWS, 'lib/kept.js': 'k\n', 'gone.js': 'g\n' });
    const headSha = origin.commit({ 'both.js': AT_HEAD, 'new.js': 'n\n', 'gone.js': null });
    const files = pullFilesOf(origin);
    origin.git('switch', 'main');
    origin.commit({ 'both.js': ROWS.replace('row 19', 'theirs') });
    origin.git('switch', '--create', 'merge');
    origin.git('merge', 'work');
    function clone(branch, { into = folderWith(), options = ['--depth=1'] } = {}) {
      origin.git('clone', '--branch', branch, ...options, pathToFileURL(origin.root).href, into);
      return into;
    }
    const diffIn = async (workspace) => (await changeOn(listing(files), { workspace, headSha })).diff;
    return { clone, diffIn, files };
  }

  function without(path, root) {
    rmSync(join(root, path), { recursive: true });
    return root;
  }

  const CHECKOUTS = {
    head: (clone) => clone('work'),
    'test merge': (clone) => clone('merge', { options: [] }),
    'shallow test merge': (clone) => clone('merge'),
    base: (clone) => clone('main'),
    'head with CRLF': (clone) => clone('work', { options: ['--config', 'core.autocrlf=true'] }),
    'head with CRLF and no git': (clone) => without('.git', CHECKOUTS['head with CRLF'](clone)),
    'base with no git': (clone) => without('.git', clone('main')),
    'sparse head': (clone) => clone('work', { options: ['--sparse'] }),
    'head that the job has changed'(clone) {
      const root = clone('work');
      repositoryAt(root).write({ 'both.js': 'built\n', 'coverage.js': '' });
      return root;
    },
    'base with the head in a folder'(clone) {
      const root = clone('main');
      clone('work', { into: join(root, 'pr') });
      return root;
    },
    'base with the change not committed'(clone) {
      const root = clone('main');
      cpSync(without('.git', clone('work')), root, { recursive: true });
      return without('gone.js', root);
    },
  };

  test.each([
    ['head', true, AT_HEAD],
    ['test merge', true, AT_HEAD],
    ['shallow test merge', true, null],
    ['base', false, null],
    ['head with CRLF', true, AT_HEAD],
    ['head with CRLF and no git', true, AT_HEAD],
    ['base with no git', false, null],
    ['sparse head', false, AT_HEAD],
    ['head that the job has changed', true, AT_HEAD],
    ['base with the head in a folder', true, AT_HEAD],
    ['base with the change not committed', true, AT_HEAD],
  ])('of the %s is the tree: %s', async (name, isTree, text) => {
    const { clone, diffIn } = pullRequest();
    const { files, tree } = await diffIn(CHECKOUTS[name](clone));
    expect(files.map((file) => file.text())).toEqual([text, null, 'n\n']);
    expect(tree && [...tree.paths].sort()).toEqual(isTree ? ['both.js', 'lib/kept.js', 'new.js'] : null);
  });

  test('is known by the patches where the server gives no ids', async () => {
    const { clone, files } = pullRequest();
    const server = listing(files.map(({ sha, ...file }) => file));
    const treeIn = async (branch) => (await changeOn(server, { workspace: clone(branch) })).diff.tree;
    expect((await treeIn('work')).read('both.js')).toBe(AT_HEAD);
    expect(await treeIn('main')).toBeNull();
  });

  test('is not left for a path that leads out of it', async () => {
    const workspace = join(folderWith({ 'private.js': 'p\n', 'workspace/a': '' }), 'workspace');
    const { diff } = await changeOn(listing([{ filename: '../private.js' }]), { workspace });
    expect([diff.files[0].text(), diff.tree]).toEqual([null, null]);
  });

  test('is not an empty folder, though the pull request only removes files', async () => {
    expect((await changeOn(listing([{ filename: 'a.js', status: 'removed' }]))).diff.tree).toBeNull();
  });
});
