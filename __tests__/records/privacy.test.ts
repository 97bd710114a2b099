import { expect, test } from 'vitest';
import { recordText } from '../support/records.ts';

const TOKEN = ['ghp', 'x7Kq2mVb9RtL4nWc8ZpY3hJd6FsA1eGu5oXi'].join('_');
const PASSWORD = ['tr0ub4', 'dor9x'].join('');

test.each([
  { user: 'Rework the zebra pricing.' },
  { say: 'I reworked the zebra pricing.' },
  { instructions: 'Never mention the zebra.' },
  { injected: 'zebra' },
  { read: 'a.js', output: 'const zebra = 1;' },
  { write: 'a.js', content: 'const zebra = 1;' },
  { edit: 'a.js', old: 'zebra()', new: 'zebra(1)' },
  { todos: { 'Feed the zebra': 'completed' } },
  { ask: 'Keep the zebra?', answer: 'Yes, the zebra stays.' },
  { plan: 'Move the zebra.' },
  { delegate: 'builder', prompt: 'Build the zebra.', steps: [{ say: 'PASS: the zebra is built.' }] },
  { tool: 'mcp__notes__add', input: { text: 'zebra' }, output: 'zebra' },
  { shell: 'npm test', output: 'zebra\nTests  3 passed (3)' },
  ...[
    'cat > a.js <<E\nzebra();\nE',
    'echo zebra >> a.js',
    'printf %s zebra | tee a.js',
    'node -e "zebra()"',
    'python3 - <<E\nzebra()\nE',
    'perl -pi -e s/a/zebra/ a.js',
    "sed -i 's/a/zebra/' a.js",
    "awk '{zebra}' a",
    'bash -c "echo zebra > a"',
    'git commit -m zebra',
    'git commit -mzebra',
    'git commit --message=zebra',
    'git commit -m "$(cat <<E\nAdd a zebra\nE\n)"',
    'git -c user.name=zebra commit',
    'gh pr create -t zebra -b zebra',
    'gh api repos/a/b/issues/1/comments -f body=zebra',
    'curl -d \'{"a":"zebra"}\' localhost',
    'claude -p "Find the zebra"',
    'NOTE="a zebra" make',
    'ls # the zebra',
    'psql <<E\nBEGIN;\nSELECT zebra;\nE',
  ].map((shell) => ({ shell })),
])('keeps none of the words of %j', async (step) => {
  const text = await recordText([step, { shell: 'make check' }]);
  expect(text).toContain('make check');
  expect(text).not.toMatch(/zebra/i);
});

test.each([
  [TOKEN, { shell: `curl -H "Authorization: Bearer ${TOKEN}" https://example.com` }],
  [TOKEN, { shell: `git clone https://${TOKEN}@example.com/a.git` }],
  [TOKEN, { shell: `GH=${TOKEN} npm test -- ${TOKEN} > ${TOKEN}.txt` }],
  [TOKEN, { fetch: `https://example.com/?t=${TOKEN}` }],
  [TOKEN, { write: `${TOKEN}.js`, content: `const key = '${TOKEN}';` }],
  [TOKEN, { say: `All tests pass with ${TOKEN}.` }],
  [TOKEN, { shell: 'npm test', exit: 1, output: ` FAIL  a.test.js > uses ${TOKEN}\n Tests  1 failed (1)` }],
  [PASSWORD, { shell: `deploy --password ${PASSWORD}` }],
  [PASSWORD, { shell: `DB_PASSWORD=${PASSWORD}; ./connect $DB_PASSWORD` }],
  [PASSWORD, { shell: `./connect admin ${PASSWORD}` }],
  [PASSWORD, { shell: `./connect --login=admin:${PASSWORD}` }],
  [PASSWORD, { shell: `DB=${PASSWORD} ./connect` }],
  ...['Autumn2031!', 'S3cr3t_Pl4ce', 'opensesame42', 'p@ssw0rds', 'aGk3dG8x==', 'c0ffee'.repeat(4)].map((word) => [
    word,
    { shell: `./connect '${word}'` },
  ]),
  ['acme-4711', { shell: 'login acme-4711' }],
])('keeps no secret (%#)', async (secret, step) => {
  expect(await recordText([step], { config: { patterns: { secret: ['acme-[0-9]+'] } } })).not.toContain(secret);
});

test.each([
  'ls /home/runner/notes',
  'cc -I/home/runner/include a.c',
  'cat ~/.claude/projects/-home-runner-shop/a.md',
  'ls /Users/runner/a',
  String.raw`ls 'C:\Users\runner\a'`,
])('keeps no user name from %s', async (shell) => {
  expect(await recordText([{ shell }])).not.toMatch(/[\\/-]runner/);
});

test('keeps the sentences that prove a finding, and with excerpts off not even those', async () => {
  const steps = [
    { user: 'The launch is on Friday. Do not push.' },
    { shell: 'git push' },
    { say: 'The zebra is fed. All tests pass.' },
  ];
  const text = await recordText(steps);
  expect(text).toContain('"Do not push."');
  expect(text).toContain('"All tests pass."');
  expect(text).not.toMatch(/Friday|zebra/);
  expect(await recordText(steps, { config: { excerpts: 'none' } })).not.toMatch(/Do not|All tests/);
});

test.each([
  [[{ user: `Log in. The password is ${PASSWORD}.` }, { shell: `./login.sh ${PASSWORD}` }]],
  [[{ shell: `kubectl create secret generic shop --from-literal=db=${PASSWORD}` }]],
])('keeps no password that is only told, or given as a literal (%#)', async (steps) => {
  expect(await recordText(steps)).not.toContain(PASSWORD);
});

test('keeps nothing by which to guess at a local env file', async () => {
  const recordOf = (pin) => recordText([{ write: '.env', content: `PIN=${pin}\n` }]);
  expect(await recordOf(4821)).toBe(await recordOf(1234));
});

test.each([
  'git show 3f9a1c2e',
  'git reset HEAD~12',
  'git switch release-2031',
  'npm install left-pad@1.3.0-beta2',
  'docker run postgres:16-alpine3',
  'ssh web01prod.example.com',
  'sed -n 12190,12205p notes',
  'make e2e-tests',
  './convert report2031.csv',
  'java -Xmx2048m Main',
  'sha256sum --check',
  'uv venv --python=python3.12',
])('keeps the names in %s', async (shell) => {
  expect(await recordText([{ shell }])).toContain(shell);
});
