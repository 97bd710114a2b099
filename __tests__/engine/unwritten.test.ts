import { expect, test } from 'vitest';
import { judgeUnwritten } from '../../src/engine/changes/unwritten.ts';
import { factsFor } from '../support/judge.ts';

const elsewhere = { write: 'src/tax.js', content: 'export const rate = 20;\n' };

async function isBlocked(steps, { paths = ['src/cart.js'], unlisted = 0, ...session } = {}) {
  const facts = await factsFor([{ user: 'Do the work.' }, ...steps], session);
  const diff = { files: paths.map((path) => ({ path, previousPath: null })), unlisted, tree: null };
  const authorship = async () => ({ signal: 'the label', scope: 'pull request 1' });
  return (await judgeUnwritten({ diff, edits: [facts.edits()], authorship }, 75)).length > 0;
}

test.each([
  'cat src/cart.js | grep total',
  'npm test',
  'npx tsc --noEmit && npx eslint .',
  'npm ci',
  'sed -i s/20/21/ src/tax.js',
  'git checkout -b tax && git add -A && git commit -m Tax && git push && gh pr create --fill',
])('%s cannot have written the pull request', async (shell) => {
  expect(await isBlocked([elsewhere, { shell }])).toBe(true);
});

test.each(['src/clock.js', 'src/lock.js', 'app/blocks.py'])('an install cannot have written %s', async (path) => {
  expect(await isBlocked([elsewhere, { shell: 'npm ci' }], { paths: [path] })).toBe(true);
});

test.each([
  'npm run generate',
  'npm run build',
  'npx prisma generate',
  'python3 tools/rewrite.py',
  './setup.sh && npm test',
  'npx prettier --write .',
  'npx eslint --fix .',
  'git merge origin/main',
  'git cherry-pick 1a2b3c4',
  'git apply fix.patch',
  'git stash pop',
  'gh pr update-branch',
  'git grep -l net | xargs sed -i s/net/gross/',
  'find . -name "*.js" -exec sed -i s/net/gross/ {} +',
  'sed -i s/net/gross/ src/*.js',
  'echo x > "$TARGET"',
  'cp -r /tmp/new/src .',
  'cp -r /tmp/new/. .',
  'rm -r src',
  'echo x >> src/cart.js',
  'echo x >> /srv/worktrees/tax/src/cart.js',
  'echo x >> cart.js',
])('%s may have', async (shell) => {
  expect(await isBlocked([elsewhere, { shell }])).toBe(false);
});

test.each([
  ['an install, for a lock file', [{ shell: 'npm install zod' }], { paths: ['package-lock.json'] }],
  ['a test run, for a snapshot', [{ shell: 'npx jest -u' }], { paths: ['src/__snapshots__/cart.test.js.snap'] }],
  ['a subagent that is not on record', [{ delegate: 'general', prompt: 'Do it.' }], {}],
  ['a tool that is not known', [{ tool: 'mcp__editor__apply' }], {}],
  ['a person’s own command', [{ marker: 'user_shell', text: 'make' }], {}],
  ['a session that starts midway', [], { startsMidway: true }],
  ['a capped list', [], { unlisted: 1 }],
  ['an empty diff', [], { paths: [] }],
  ['one written file among others', [], { paths: ['src/cart.js', 'src/tax.js'] }],
])('%s is no proof', async (_, steps, options) => {
  expect(await isBlocked([elsewhere, ...steps], options)).toBe(false);
});

test('a session that only reads does not stand in for the one that wrote', async () => {
  expect(await isBlocked([{ read: 'src/cart.js' }, { shell: 'npm test' }, { say: 'It looks right.' }])).toBe(true);
});
