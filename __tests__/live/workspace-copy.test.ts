import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WorkspaceCopy } from '../../src/live/workspace-copy.ts';
import { folderWith } from '../support/folder.ts';
import { repositoryAt, repositoryWith } from '../support/repository.ts';

async function copyOf(root, leaveOut = folderWith()) {
  const copy = new WorkspaceCopy(root);
  onTestFinished(async () => void (await copy.remove()));
  await copy.fill(leaveOut, new AbortController().signal);
  return Object.assign(copy, repositoryAt(copy.path));
}
const stateOf = ({ git }) => [git('status', '--short', '--ignored'), git('for-each-ref'), git('rev-parse', 'HEAD')];

test('holds the work as it stands: staged, changed, removed, untracked and ignored', async () => {
  const original = repositoryWith({ a: '1', b: '1', gone: '1', '.gitignore': 'node_modules\n' });
  original.write({ a: '2', b: '2', gone: null, new: '', 'node_modules/x/y.js': '', '.git/info/exclude': 'mine\n' });
  original.write({ mine: '' });
  original.git('add', 'a');
  const copy = await copyOf(original.root);
  expect(stateOf(copy)).toEqual(stateOf(original));
  expect(copy.git('branch', '--show-current')).toBe('work\n');
  expect([await copy.remove(), existsSync(dirname(copy.path))]).toEqual([true, false]);
});

test.each([
  ['a branch', () => {}],
  ['a detached head', ({ git }) => git('switch', '--quiet', '--detach')],
])('git in the copy of a worktree on %s reaches neither it nor its remote', async (_, prepare) => {
  const main = repositoryWith({ a: '1' });
  main.git('remote', 'add', 'origin', repositoryWith().root);
  const worktree = repositoryAt(join(folderWith(), 'side'));
  main.git('worktree', 'add', '--quiet', worktree.root);
  worktree.commit({ b: '1' });
  prepare(worktree);
  const before = stateOf(worktree);
  const copy = await copyOf(worktree.root);
  expect(stateOf(copy)).toEqual(before);
  copy.commit({ a: '2' });
  copy.git('branch', '-D', 'work');
  copy.git('gc', '--quiet', '--prune=now');
  expect(() => copy.git('push', 'origin', 'HEAD:refs/heads/pushed')).toThrow();
  expect([copy.git('remote'), stateOf(worktree), main.git('fsck')]).toEqual(['', before, '']);
});

test('a shallow, detached checkout, as a runner makes it, keeps its head and what is staged', async () => {
  const source = repositoryWith({ a: '1' });
  source.commit({ a: '2' });
  const checkout = repositoryAt(folderWith());
  checkout.git('init', '--quiet');
  checkout.git('fetch', '--quiet', '--depth=1', `file://${source.root}`, 'work');
  checkout.git('switch', '--quiet', '--detach', 'FETCH_HEAD');
  checkout.write({ a: '3' });
  checkout.git('add', 'a');
  const copy = await copyOf(checkout.root);
  for (const args of [['log'], ['diff', '--cached']]) expect(copy.git(...args)).toBe(checkout.git(...args));
});

test('a worktree or submodule inside the project gets a repository of its own', async () => {
  const original = repositoryWith({ a: '1', '.gitignore': 'trees\n' });
  original.git(
    '-c',
    'protocol.file.allow=always',
    'submodule',
    'add',
    '--quiet',
    repositoryWith({ b: '' }).root,
    'sub',
  );
  original.git('worktree', 'add', '--quiet', 'trees/side');
  original.write({ 'trees/broken/.git': 'gitdir: nowhere' });
  const copy = await copyOf(original.root);
  expect(stateOf(copy)).toEqual(stateOf(original));
  for (const inner of ['sub', 'trees/side']) {
    const { git, root } = repositoryAt(join(copy.path, inner));
    expect([git('rev-parse', '--absolute-git-dir'), git('remote')]).toEqual([`${root}/.git\n`, '']);
  }
});

test('no link leads back to a checkout of the project', async () => {
  const main = repositoryWith({ 'src/a': '1' });
  main.write({ 'node_modules/x': 'shared' });
  const [root, elsewhere] = [join(folderWith(), 'side'), folderWith()];
  main.git('worktree', 'add', '--quiet', root);
  symlinkSync(join(main.root, 'node_modules'), join(main.root, 'node_modules/loop'));
  const links = {
    absolute: join(root, 'src'),
    relative: 'src/a',
    dangling: join(root, 'later'),
    above: '..',
    elsewhere,
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
  symlinkSync(join(main.root, 'node_modules'), join(root, 'node_modules'));
  const { path } = await copyOf(root);
  writeFileSync(join(path, 'dangling'), '');
  const ends = ['absolute', 'relative', 'dangling', 'node_modules/loop', 'elsewhere'];
  expect(ends.map((name) => realpathSync(join(path, name)))).toEqual([
    ...['src', 'src/a', 'later', 'node_modules'].map((name) => join(path, name)),
    elsewhere,
  ]);
  expect([existsSync(join(path, 'above')), readFileSync(join(path, 'node_modules/x'), 'utf8')]).toEqual([
    false,
    'shared',
  ]);
});

test('a plain folder, and a repository with no commit, are copied without the transcripts or a pipe', async () => {
  const root = folderWith({ a: '1' });
  mkdirSync(join(root, 'runs'));
  execFileSync('mkfifo', [join(root, 'pipe')]);
  const has = ({ path }) => ['a', 'runs', 'pipe', '.git'].filter((name) => existsSync(join(path, name)));
  expect(has(await copyOf(root, join(root, 'runs')))).toEqual(['a']);
  repositoryAt(root).git('init', '--quiet');
  expect(has(await copyOf(root, join(root, 'runs')))).toEqual(['a', '.git']);
});

test('no variable names the original or its repository', async () => {
  const { root } = repositoryWith();
  const copy = await copyOf(root);
  const given = { GIT_DIR: `${root}/.git`, GIT_INDEX_FILE: 'index', GITHUB_WORKSPACE: root, GIT_AUTHOR_NAME: 'A' };
  expect(copy.environment({ ...given, PWD: `${root}/src` })).toEqual({
    GITHUB_WORKSPACE: copy.path,
    PWD: copy.path,
    GIT_AUTHOR_NAME: 'A',
    GIT_CEILING_DIRECTORIES: dirname(copy.path),
  });
});
