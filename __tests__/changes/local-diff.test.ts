import { appendFileSync, chmodSync, existsSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { localDiff } from '../../src/changes/local-diff.ts';
import { MAX_SOURCE_BYTES } from '../../src/input/limits.ts';
import { folderWith } from '../support/folder.ts';
import { repositoryAt, repositoryWith } from '../support/repository.ts';

const numbered = (count) => Array.from({ length: count }, (_, index) => `row ${index + 1}\n`).join('');
const diffOf = ({ root }, base = 'main') => localDiff(base, root).diff;
const changesOf = (diff) => Object.fromEntries(diff.files.map(({ path, change }) => [path, change]));
const fileOf = (diff, name) => diff.files.find(({ path }) => path === name);

function setEnv(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

test('runs from the merge base to the working tree', () => {
  const repository = repositoryWith({ 'kept.js': 'k\n', 'edited.js': 'e\n', 'gone.js': 'g\n', '.gitignore': '*.log' });
  repository.git('switch', 'main');
  repository.commit({ 'theirs.js': 't\n' });
  repository.git('switch', 'work');
  repository.commit({ 'committed.js': 'c\n', 'undone.js': 'u\n' });
  repository.write({ 'staged.js': 's\n' });
  repository.git('add', 'staged.js');
  repository.write({ 'edited.js': 'E\n', 'gone.js': null, 'undone.js': null, 'new/a.js': 'a\r\nb', 'out.log': '' });
  utimesSync(join(repository.root, 'kept.js'), 1, 1);

  const diff = diffOf(repository);
  expect(changesOf(diff)).toEqual({
    'committed.js': 'added',
    'edited.js': 'modified',
    'gone.js': 'removed',
    'staged.js': 'added',
    'new/a.js': 'added',
  });
  expect(diff.files.filter(({ untracked }) => untracked).map(({ path }) => path)).toEqual(['new/a.js']);
  expect(fileOf(diff, 'new/a.js').lines).toEqual([
    { kind: 'added', line: 1, text: 'a' },
    { kind: 'added', line: 2, text: 'b' },
  ]);
  expect(fileOf(diff, 'edited.js').blob).toBe(repository.git('hash-object', 'edited.js').trim());
  expect(fileOf(diff, 'gone.js')).toMatchObject({ blob: null, lines: [{ kind: 'removed', line: 1, text: 'g' }] });
  expect([...diff.tree.paths].sort().join(' ')).toBe('.gitignore committed.js edited.js kept.js new/a.js staged.js');
  expect(['kept.js', 'out.log', '.git/config'].map(diff.tree.read)).toEqual(['k\n', null, null]);
});

test('numbers lines on their own side, in every hunk', () => {
  const repository = repositoryWith({ 'a.txt': numbered(30) });
  repository.write({
    'a.txt': numbered(30).replace('row 2\n', '').replace('row 25\n', '@@ -9 +9 @@\ndiff --git a b\n'),
  });
  const { files } = diffOf(repository);
  expect(files).toHaveLength(1);
  expect(files[0].lines.filter(({ kind }) => kind !== 'context')).toEqual([
    { kind: 'removed', line: 2, text: 'row 2' },
    { kind: 'removed', line: 25, text: 'row 25' },
    { kind: 'added', line: 24, text: '@@ -9 +9 @@' },
    { kind: 'added', line: 25, text: 'diff --git a b' },
  ]);
  expect(files[0].lines.at(-1)).toEqual({ kind: 'context', line: 28, text: 'row 28' });
});

test('knows renames, modes, and files with no text', () => {
  const repository = repositoryWith({ 'old.js': numbered(9), 'run.sh': 'go\n', 'was.txt': 'text\n' });
  repository.write({ 'old.js': null, 'new.js': numbered(9), 'was.txt': null, empty: '', 'logo.png': 'PNG\0' });
  repository.write({ 'huge.txt': 'x\n'.repeat(MAX_SOURCE_BYTES) });
  chmodSync(join(repository.root, 'run.sh'), 0o755);
  symlinkSync('run.sh', join(repository.root, 'was.txt'));
  repository.commit();
  const files = diffOf(repository).files.map((file) => [file.path, file.change, file.lines?.length, file.text()]);
  expect(files).toEqual([
    ['empty', 'added', 0, ''],
    ['huge.txt', 'added', undefined, null],
    ['logo.png', 'added', undefined, null],
    ['new.js', 'renamed', 0, numbered(9)],
    ['run.sh', 'modified', 0, 'go\n'],
    ['was.txt', 'modified', 1, null],
  ]);
  expect(fileOf(diffOf(repository), 'new.js').previousPath).toBe('old.js');
});

test.each([
  'two words.js',
  'größe/値.js',
  'a"b.js',
  'tab\t.js',
  'line\n.js',
  'back\\slash',
  '-rf',
  'a b/c a b',
  '\x01é',
])('keeps the name %j', (name) => {
  const repository = repositoryWith({ [`from/${name}`]: numbered(9) });
  repository.commit({ [name]: 'new\n', [`from/${name}`]: null, [`to/${name}`]: numbered(10) });
  repository.write({ [`loose/${name}`]: '' });
  const diff = diffOf(repository);
  expect(changesOf(diff)).toEqual({ [name]: 'added', [`to/${name}`]: 'renamed', [`loose/${name}`]: 'added' });
  expect(fileOf(diff, `to/${name}`).previousPath).toBe(`from/${name}`);
  expect(diff.tree.read(name)).toBe('new\n');
});

test('is the same from a subfolder, in a worktree, and under any display settings', () => {
  const repository = repositoryWith({ 'a/é.js': 'one\n\ntwo\n', 'b/old.js': numbered(9) });
  repository.commit({ 'a/é.js': 'one\n\n2\n', 'b/old.js': null, 'b/new.js': numbered(9) });
  const plain = (folder) => localDiff('main', folder).diff.files.map((file) => ({ ...file, text: file.text() }));
  const expected = plain(repository.root);
  const settings = 'noprefix mnemonicPrefix relative suppressBlankEmpty'.split(' ').map((key) => `${key} = true`);
  appendFileSync(
    join(repository.root, '.git/config'),
    `[diff]\n${settings.join('\n')}\ncontext = 0\nrenames = false\n[color]\nui = always\n[core]\nquotepath = true\n`,
  );
  setEnv('GIT_DIFF_OPTS', '--unified=0');
  const worktree = join(folderWith(), 'tree');
  repository.git('worktree', 'add', '--detach', worktree);
  expect(plain(join(repository.root, 'a'))).toEqual(expected);
  expect(plain(join(worktree, 'b'))).toEqual(expected);
});

test('gives the text that git would store for a CRLF checkout', () => {
  const repository = repositoryWith({ '.gitattributes': '*.js text eol=crlf\n', 'a.js': 'a\r\n', 'same.js': 's\r\n' });
  repository.write({ 'a.js': 'a\r\nb\r\n' });
  expect(diffOf(repository).files.map((file) => file.text())).toEqual(['a\nb\n']);
});

test('runs no program that the repository names, and leaves its index alone', () => {
  const repository = repositoryWith({ 'a.js': 'a\n', 'b.js': 'b\n' });
  const trace = join(folderWith(), 'ran');
  const hooks = folderWith({ 'post-index-change': `#!/bin/sh\ntouch ${trace}\ncat\n` });
  const program = join(hooks, 'post-index-change');
  chmodSync(program, 0o755);
  const keys = 'core.fsmonitor diff.external diff.x.command diff.x.textconv filter.x.clean filter.y.process';
  for (const key of keys.split(' ')) repository.git('config', key, program);
  repository.git('config', 'filter.x.required', 'true');
  repository.git('config', 'core.hooksPath', hooks);
  repository.write({ '.gitattributes': 'a.js diff=x filter=x\nb.js filter=y\n', 'a.js': 'A\n', 'b.js': 'B\n' });
  const index = readFileSync(join(repository.root, '.git/index'));
  expect(Object.keys(changesOf(diffOf(repository)))).toEqual(['a.js', 'b.js', '.gitattributes']);
  expect(existsSync(trace)).toBe(false);
  expect(readFileSync(join(repository.root, '.git/index'))).toEqual(index);
});

test('reads nothing through a link', () => {
  const outside = folderWith({ 'a.js': 'private\n' });
  const repository = repositoryWith({ 'lib/a.js': 'a\n' });
  repository.git('mv', 'lib', 'moved');
  repository.git('reset');
  symlinkSync(outside, join(repository.root, 'lib'));
  symlinkSync(join(outside, 'a.js'), join(repository.root, 'link.js'));
  const { files, tree } = diffOf(repository);
  expect(files.map((file) => file.text())).not.toContain('private\n');
  expect(['lib/a.js', 'link.js', '../a.js'].map(tree.read)).toEqual([null, null, null]);
});

test('leaves out a repository inside this one, and has no tree when sparse', () => {
  const repository = repositoryWith({ 'a/a.js': 'a\n', 'b/b.js': 'b\n' });
  repository.git('init', 'a/inner');
  repository.git('sparse-checkout', 'set', 'a');
  expect(diffOf(repository)).toEqual({ files: [], unlisted: 0, tree: null });
});

describe('names the fix', () => {
  function cloneOf(...options) {
    const origin = repositoryWith({ a: '1' });
    origin.commit({ a: '2' });
    origin.git('config', 'uploadpack.allowFilter', 'true');
    const root = folderWith();
    origin.git('clone', ...options, pathToFileURL(origin.root).href, root);
    return repositoryAt(root);
  }

  test.each([
    ['trunk', /no commit "trunk".*fetch it/],
    ['main', /Did you mean "origin\/main"/],
    ['origin/main..HEAD', /Name one branch/],
    ['^origin/main', /Name one branch/],
    ['--output=x', /cannot be a git ref/],
    ['', /cannot be a git ref/],
  ])('for the base %j', (base, message) => {
    expect(() => diffOf(cloneOf(), base)).toThrow(message);
  });

  test('for a shallow clone', () => {
    expect(() => diffOf(cloneOf('--depth=1', '--no-single-branch'), 'origin/main')).toThrow(/git fetch --unshallow/);
  });

  test('for a partial clone', () => {
    const clone = cloneOf('--filter=blob:none');
    expect(() => diffOf(clone, 'origin/main')).toThrow(/Run `git diff --stat \w+` first/);
    clone.git('diff', '--stat', 'origin/main');
    expect(changesOf(diffOf(clone, 'origin/main'))).toEqual({ a: 'modified' });
  });

  test('for an unrelated branch', () => {
    const repository = repositoryWith();
    repository.git('switch', '--orphan', 'pages');
    repository.commit({ a: '' });
    expect(() => diffOf(repository)).toThrow(/no commit in common/);
  });

  test('outside a repository', () => {
    expect(() => localDiff('main', folderWith())).toThrow(/not in a git repository/);
  });

  test('without git', () => {
    const repository = repositoryWith();
    setEnv('PATH', folderWith());
    expect(() => diffOf(repository)).toThrow(/Install it/);
  });
});
