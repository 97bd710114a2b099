import { describe, expect, it } from 'vitest';
import { diffOf, passing, sessionAt, statusesOf } from '../../support/changes.ts';

const TEXT = 'start(2);\n';
const PATHS = [
  'index.js',
  'src/Cart.js',
  'packages/api/index.js',
  'packages/web/index.js',
  'server/app.js',
  'server/db.js',
];
const filled = (text) => Object.fromEntries(PATHS.map((path) => [path, text]));
const write = (path) => ({
  write: path,
  call: { action: { kind: 'edit', changes: [{ path, operation: 'write', added: TEXT }] } },
});

describe.each([
  ['with a checkout', true],
  ['without one', false],
])('where a session’s paths lie, %s', (_, hasCheckout) => {
  it.each([
    ['another machine', '/Users/kim/code/shop', [write('/Users/kim/code/shop/index.js')], 'npm test', ['index.js']],
    [
      'a subfolder',
      '/w/shop/packages/api',
      [write('/w/shop/packages/api/index.js')],
      'npm test',
      ['packages/api/index.js'],
    ],
    ['up from a subfolder', '/w/shop/server', [write('/w/shop/src/Cart.js')], 'cd .. && npm test', ['src/Cart.js']],
    ['above the repository', '/w', [write('/w/shop/src/Cart.js')], 'cd shop && npm test', ['src/Cart.js']],
    ['a clone named like its folder', '/w/server', [write('/w/server/server/app.js')], 'npm test', ['server/app.js']],
    [
      'a nested worktree',
      '/w/shop/.claude/worktrees/fix',
      [write('/w/shop/.claude/worktrees/fix/index.js')],
      'npm test',
      ['index.js'],
    ],
    [
      'a worktree that it made',
      '/w/shop',
      [{ shell: 'git worktree add ../fix' }, write('/w/fix/index.js')],
      'cd ../fix && npm test',
      ['index.js'],
    ],
    ['a worktree made before', '/w/shop', [write('/w/fix/src/Cart.js')], 'cd /w/fix && npm test', ['src/Cart.js']],
    ['Windows', 'C:/Users/Kim/Shop', [write('c:\\users\\kim\\shop\\SRC\\cart.js')], 'npm test', ['src/Cart.js']],
    ['Git Bash', 'D:/shop', [write('/d/shop/index.js')], 'npm test', ['index.js']],
    ['no workspace', null, [write('/home/kim/shop/packages/web/index.js')], 'npm test', ['packages/web/index.js']],
    ['no workspace, and relative paths', null, [write('src/Cart.js')], 'npm test', ['src/Cart.js']],
    [
      'a folder under another name',
      '/app',
      [write('/app/app.js'), write('/app/db.js')],
      'npm test',
      ['server/app.js', 'server/db.js'],
    ],
    [
      'a copy to try something on',
      '/w/shop',
      [write('/w/shop/index.js'), write('/tmp/try/src/Cart.js')],
      'npm test',
      ['index.js'],
    ],
    ['another letter case on Linux', '/w/shop', [write('/w/shop/src/cart.js')], 'npm test', []],
    ['a package that is not here', '/w/shop', [write('/w/shop/packages/admin/index.js')], 'npm test', []],
    ['a dependency', '/w/shop', [write('/w/shop/node_modules/left-pad/index.js')], 'npm test', []],
  ])('%s', async (_, workspace, steps, command, tested) => {
    const diff = diffOf(filled('start(1);\n'), filled(TEXT));
    const session = sessionAt([...steps, passing(command)], { workspace });
    const statuses = await statusesOf([session], hasCheckout ? diff : { ...diff, tree: null });
    expect(Object.entries(statuses).filter(([, status]) => status !== 'no_session')).toEqual(
      tested.map((path) => [path, 'tested']),
    );
  });

  it('does not let a package’s file stand for the root’s, when only that changed', async () => {
    const diff = diffOf(filled('start(1);\n'), { 'index.js': TEXT });
    const session = sessionAt([write('index.js'), passing()], { workspace: '/w/shop/packages/api' });
    expect(await statusesOf([session], hasCheckout ? diff : { ...diff, tree: null })).toEqual({
      'index.js': 'no_session',
    });
  });
});
