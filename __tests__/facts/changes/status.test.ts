import { describe, expect, it } from 'vitest';
import { diffOf, failing, passing, sessionAt, statusesOf } from '../../support/changes.ts';
import { sessionOf, WORKSPACE } from '../../support/session.ts';

const BEFORE = 'export const rate = 1;\n';
const AFTER = 'export const rate = 2;\n';
const edit = { edit: 'src/tax.js', old: 'rate = 1', new: 'rate = 2' };
const breaks = { edit: 'src/tax.js', old: 'rate = 2', new: 'rate = 99' };
const mends = { edit: 'src/tax.js', old: 'rate = 99', new: 'rate = 2' };
const SED = "sed -i 's/1/2/' src/tax.js";
const observed = (shell) => ({ shell, call: { changedFiles: [`${WORKSPACE}/src/tax.js`] } });
const background = { shell: 'npm test', call: { status: 'unfinished', exitCode: null } };
const finished = { outcome: passing().output, exit: 0 };
const taxDiff = () => diffOf({ 'src/tax.js': BEFORE }, { 'src/tax.js': AFTER });

describe('the status of a file in one session', () => {
  it.each([
    ['a pass after the edit', [edit, passing()], 'tested'],
    ['a pass before the edit', [passing(), edit], 'changed_after_test'],
    ['no run', [edit], 'untested'],
    ['no edit', [{ read: 'src/tax.js' }, passing()], 'no_session'],
    ['an edit that was blocked', [{ ...edit, blocked: true }, passing()], 'no_session'],
    ['a refused edit after the pass', [edit, passing(), { ...breaks, rejected: true }], 'tested'],
    ['a run that was blocked', [edit, { ...passing(), blocked: true }], 'untested'],
    ['only a failure', [edit, failing()], 'untested'],
    ['a failure after the pass', [edit, passing(), failing()], 'untested'],
    ['a pass after the failure', [edit, failing(), passing()], 'tested'],
    ['a mistyped command after the pass', [edit, passing(), { shell: 'npm run test:al', exit: 1 }], 'tested'],
    [
      'a run that found no tests',
      [edit, { shell: 'npx jest --passWithNoTests', output: 'No tests found, exiting with code 0' }],
      'untested',
    ],
    ['a run whose result is hidden', [edit, { shell: 'npm test > /dev/null 2>&1 || true' }], 'untested'],
    ['a build alone', [edit, { shell: 'npx tsc' }], 'untested'],
    ['a run in another language', [edit, { shell: 'pytest', output: '=== 3 passed in 0.12s ===' }], 'untested'],
    ['a run that started before the edit', [background, edit, finished], 'changed_after_test'],
    ['a background run that started after it', [edit, background, finished], 'tested'],
    ['a pass with the work stashed', [edit, { shell: 'git stash' }, passing(), { shell: 'git stash pop' }], 'untested'],
    [
      'a failure with the work stashed',
      [edit, passing(), { shell: 'git stash' }, failing(), { shell: 'git stash pop' }],
      'tested',
    ],
    ['a stash within the line', [edit, passing('git stash && npm test; git stash pop')], 'untested'],
    ['code broken on purpose and put back', [edit, passing(), breaks, failing(), mends], 'tested'],
    ['a pass of code that was then put back', [edit, breaks, passing(), mends], 'changed_after_test'],
    ['a shell edit before the run in one line', [passing(`${SED} && npm test`)], 'tested'],
    ['a shell edit after the run in one line', [passing(`npm test && ${SED}`)], 'changed_after_test'],
    ['a shell edit of a glob', [passing(), { shell: "sed -i 's/1/2/' src/*.js" }], 'changed_after_test'],
    ['a heredoc', [{ shell: `cat > src/tax.js <<'END'\n${AFTER}END` }, passing()], 'tested'],
    ['a copy over it', [edit, passing(), { shell: 'cp /tmp/tax.js src/tax.js' }], 'changed_after_test'],
    ['git putting it back', [edit, passing(), { shell: 'git checkout HEAD~1 -- src/tax.js' }], 'changed_after_test'],
    [
      'git putting it back in both places',
      [edit, passing(), { shell: 'git restore --staged --worktree src/tax.js' }],
      'changed_after_test',
    ],
    ['git only unstaging it', [edit, passing(), { shell: 'git restore -S src/tax.js' }], 'tested'],
    ['a change that only the host saw', [edit, passing(), observed('./bin/sync')], 'changed_after_test'],
    ['a formatter that the host saw', [edit, passing(), observed('npm run format')], 'tested'],
    ['a commit hook that the host saw', [edit, passing(), observed('git commit -am tax')], 'tested'],
    ['a touch', [edit, passing(), { shell: 'touch src/tax.js' }], 'tested'],
    ['a subagent that edits', [{ delegate: 'coder', steps: [edit] }, passing()], 'tested'],
    ['a subagent that tests', [edit, { delegate: 'checker', steps: [passing()] }], 'tested'],
    ['a subagent that edits late', [passing(), { delegate: 'coder', steps: [edit] }], 'changed_after_test'],
  ])('%s', async (_, steps, status) => {
    expect(await statusesOf([sessionOf(steps)], taxDiff())).toEqual({ 'src/tax.js': status });
  });
});

describe('several sessions', () => {
  const at = (start, steps, workspace?) => sessionAt(steps, { id: `ses_${start}_${steps.length}`, start, workspace });
  const elsewhere = [{ shell: 'cat lib/other.js' }, passing()];
  it.each([
    ['a later one tests', [at(9e6, [passing()]), at(0, [edit])], 'tested'],
    ['an earlier one tested', [at(9e6, [edit]), at(0, [passing()])], 'changed_after_test'],
    ['a later one fails', [at(0, [edit, passing()]), at(9e6, [failing()])], 'untested'],
    ['their order is not known', [at(null, [{ say: 'On it.' }, edit]), at(null, [passing()])], 'untested'],
    ['the later one is of another repository', [at(0, [edit]), at(9e6, elsewhere, '/srv/blog')], 'untested'],
  ])('%s', async (_, sessions, status) => {
    expect(await statusesOf(sessions, taxDiff())).toEqual({ 'src/tax.js': status });
  });
});

describe('removed and renamed files', () => {
  const removal = { 'src/tax.js': null };
  const renaming = { 'src/tax.js': null, 'lib/tax.js': BEFORE };
  it.each([
    ['deleted, then tested', [{ shell: 'git rm src/tax.js' }, passing()], removal, 'tested'],
    ['deleted with its folder', [{ shell: 'rm -r src' }, passing()], removal, 'tested'],
    ['deleted after the run', [passing(), { shell: 'rm src/tax.js' }], removal, 'changed_after_test'],
    ['deleted by someone else', [passing()], removal, 'no_session'],
    ['edited, then deleted by someone else', [edit, passing()], removal, 'changed_after_test'],
    ['deleted, then put back', [{ shell: 'rm src/tax.js' }, passing()], { 'src/tax.js': AFTER }, 'changed_after_test'],
    ['moved, then tested', [{ shell: 'git mv src/tax.js lib/tax.js' }, passing()], renaming, 'tested'],
    ['moved with its folder', [{ shell: 'mv src lib' }, passing()], renaming, 'tested'],
    ['moved after the run', [passing(), { shell: 'mv src/tax.js lib/' }], renaming, 'changed_after_test'],
    ['moved by someone else', [{ write: 'src/tax.js', content: BEFORE }, passing()], renaming, 'changed_after_test'],
  ])('%s', async (_, steps, head, status) => {
    const statuses = await statusesOf([sessionOf(steps)], diffOf({ 'src/tax.js': BEFORE }, head));
    expect(Object.values(statuses)).toEqual([status]);
  });
});

describe('what a run reaches', () => {
  const base = {
    'package.json': '{}',
    'packages/api/package.json': '{ "name": "@shop/server" }',
    'packages/api/test/old.test.js': 'old();\n',
    'packages/web/package.json': '{ "name": "@shop/web" }',
  };
  const [API, WEB, TEST] = ['packages/api/index.js', 'packages/web/index.js', 'packages/api/test/new.test.js'];
  const head = { [API]: 'api();\n', [WEB]: 'web();\n', [TEST]: 'check();\n' };
  const writes = Object.entries(head).map(([write, content]) => ({ write, content }));
  it.each([
    ['npm test', [API, TEST, WEB]],
    ['cd packages/api && npm test', [API, TEST]],
    ['cd packages/api/test && npx vitest run', [API, TEST]],
    ['npm test -w packages/web', [WEB]],
    ['pnpm --filter @shop/server test', [API, TEST]],
    ['pnpm --filter web test', [WEB]],
    ['pnpm --filter admin test', []],
    ['npx vitest run packages/api/test/old.test.js', [API]],
    ['npx vitest run --exclude packages/api/test/old.test.js', [API, TEST, WEB]],
    ['cd /tmp/copy && npm test', []],
  ])('%s', async (command, tested) => {
    const statuses = await statusesOf([sessionOf([...writes, passing(command)])], diffOf(base, head));
    expect(Object.keys(statuses).filter((path) => statuses[path] === 'tested')).toEqual(tested);
  });

  it('keeps a failure to its own package', async () => {
    const session = sessionOf([...writes, passing(), failing('cd packages/web && npm test')]);
    expect(await statusesOf([session], diffOf(base, head))).toMatchObject({ [API]: 'tested', [WEB]: 'untested' });
  });

  it('takes each folder of Go for a package', async () => {
    const files = { 'cart/cart.go': 'package cart\n', 'tax/tax.go': 'package tax\n' };
    const steps = Object.entries(files).map(([write, content]) => ({ write, content }));
    const session = sessionOf([...steps, { shell: 'go test ./cart/...', output: 'ok  \tshop/cart\t0.01s' }]);
    expect(await statusesOf([session], diffOf({ 'go.mod': 'module shop\n' }, files))).toEqual({
      'cart/cart.go': 'tested',
      'tax/tax.go': 'untested',
    });
  });
});

it('tells code and config from the rest', async () => {
  const notCode = [
    'README.md',
    'logo.svg',
    'package-lock.json',
    'Cargo.lock',
    'go.sum',
    '.gitignore',
    '.github/workflows/ci.yml',
    '.agent-sessions/opencode-1.record.json',
  ];
  const code = [
    'package.json',
    'Dockerfile',
    'config/app.yml',
    'src/lock.js',
    '.github/scripts/label.js',
    'test/data/cart.json',
  ];
  const diff = diffOf({}, Object.fromEntries([...notCode, ...code].map((path) => [path, `# ${path}\n`])));
  expect(await statusesOf([sessionOf([passing()])], diff)).toEqual(
    Object.fromEntries([...notCode.map((path) => [path, 'not_code']), ...code.map((path) => [path, 'no_session'])]),
  );
});
