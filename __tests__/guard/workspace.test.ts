import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot } from '../../src/config/project-root.ts';
import { branchOf, placeOfConfig } from '../../src/guard/workspace.ts';
import { folderWith } from '../support/folder.ts';
import { CONFIG } from '../support/live-call.ts';
import { repositoryAt, repositoryWith } from '../support/repository.ts';

test('the root is found from a subfolder, with a repository or with only a config', () => {
  const { root } = repositoryWith({ 'web/src/a.ts': '', [`web/${CONFIG}`]: '' });
  const plain = folderWith({ 'web/src/a.ts': '', [CONFIG]: '' });
  expect([root, plain].map((each) => projectRoot(join(each, 'web/src')))).toEqual([root, plain]);
});

test("a worktree has its own root and branch, and the main checkout's config until it has one", () => {
  const { root, git, write } = repositoryWith({ 'src/a.ts': '' });
  const tree = join(folderWith(), 'tree');
  git('worktree', 'add', '--quiet', '-b', 'fix/cart', tree);
  write({ [CONFIG]: '' });
  expect([projectRoot(join(tree, 'src')), branchOf(tree), branchOf(root)]).toEqual([tree, 'fix/cart', 'work']);
  expect(placeOfConfig(tree, {})).toEqual({ root, path: CONFIG });
  repositoryAt(tree).write({ [CONFIG]: '' });
  expect(placeOfConfig(tree, {})).toEqual({ root: tree, path: CONFIG });
});

test('there is no branch on a detached head or outside a repository', () => {
  const { root, git } = repositoryWith();
  git('switch', '--quiet', '--detach');
  expect([branchOf(root), branchOf(folderWith())]).toEqual([null, null]);
});

test('a variable names another config', () => {
  const root = folderWith({ [CONFIG]: '', 'ci/gate.yml': '' });
  expect(placeOfConfig(root, { AGENT_GOVERNANCE_CONFIG: ' ci\\gate.yml ' })).toEqual({ root, path: 'ci/gate.yml' });
});
