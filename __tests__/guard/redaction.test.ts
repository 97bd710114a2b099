import { expect, test } from 'vitest';
import { erasingSecret } from '../../src/guard/redaction/edit.ts';
import { redactOutput } from '../../src/guard/redaction/redaction.ts';
import { callFor, liveWith, TOKEN } from '../support/enforcement.ts';

const RANDOM = ['q8Zr3Kv7', 'Wm2Xt9Lb', '5Nc4Hd6J', 'y1Fg0PsT', 'aE7uQ3oV'].join('');
const PASSWORD = ['tulip', '47', 'Ox'].join('');
const CALL = callFor({ shell: 'env' });
const MARKER = '[redacted github-token]';
const armour = (word) => `-----${word} PRIVATE ${'KEY'}-----`;

test.each([
  ['ghp_', RANDOM],
  ['ghs_', RANDOM],
  ['sk-ant-', RANDOM],
  ['sk-proj-', RANDOM],
  ['xoxb-', `20481-77312-${RANDOM}`],
  ['npm_', RANDOM],
])('a token that begins %s is hidden, and every other byte is kept', async (prefix, body) => {
  const hidden = await redactOutput(liveWith(), CALL, `\ufeffé\t one\r\nsaw ${prefix}${body} there \r\n\n`);
  expect(hidden).toMatch(/^\ufeffé\t one\r\nsaw \[redacted [\w-]+\] there \r\n\n$/);
});

test.each([
  [`DB_PASSWORD=${PASSWORD}`, 'DB_PASSWORD=[redacted secret]'],
  [`3: PASSWORD=${PASSWORD}`, '3: PASSWORD=[redacted secret]'],
  [`postgres://shop:${PASSWORD}@db/shop`, 'postgres://shop:[redacted password]@db/shop'],
  [`client_secret: "${RANDOM}"`, 'client_secret: "[redacted secret]"'],
  [`Authorization: Bearer ${RANDOM}`, 'Authorization: Bearer [redacted token]'],
  [
    `a\r\n${armour('BEGIN')}\r\n${RANDOM}${RANDOM}\r\n${armour('END')}\r\nb`,
    'a\r\n[redacted private-key]\r\n\r\n\r\nb',
  ],
])('a secret that its place gives away is hidden: %#', async (text, expected) => {
  expect(await redactOutput(liveWith(), CALL, text)).toBe(expected);
});

test.each([
  'const token = await readToken(request);',
  'interface Login { password: SecretString; token?: OAuth2AccessToken }',
  'api_key=settings.oauth2_client_key,',
  'API_KEY=os.environ["API_KEY"]',
  'STORAGE_KEY = "cart-items"',
  'API_TOKEN=your-token-here',
  'login({ password: "wrong-password" })',
  `if (pem.startsWith('${armour('BEGIN')}')) return parse(pem);\nexport default parse;`,
])('code stays as it is, so that it can be edited: %s', async (code) => {
  expect(await redactOutput(liveWith(), CALL, code)).toBe(code);
});

test('structured output keeps its shape, and is the same value when it holds no secret', async () => {
  const image = `${RANDOM.repeat(110)}/${['AK', 'IA', 'Q7ZR3KV5WM2XT6LB'].join('')}/${RANDOM}`;
  const outputWith = (token, secret) => ({
    stdout: `a ${token}`,
    exit: 0,
    signal: null,
    content: [{ text: token }, { image }],
    fields: { client_secret: secret, commit: RANDOM },
  });
  const [given, clean] = [outputWith(TOKEN, RANDOM), outputWith(MARKER, '[redacted secret]')];
  expect(await redactOutput(liveWith(), CALL, given)).toEqual(clean);
  expect(given).toEqual(outputWith(TOKEN, RANDOM));
  expect(await redactOutput(liveWith(), CALL, clean)).toBe(clean);
});

test.each([
  [{ patterns: { secret: ['shop-\\d{6}'] } }, `[redacted custom] ${MARKER}`],
  [{ rules: { secrets: 'off' } }, `shop-481516 ${TOKEN}`],
  [{ rules: { secrets: 'off' }, agents: { build: { rules: { secrets: 'on' } } } }, `shop-481516 ${MARKER}`],
  [{ agents: { build: { rules: { secrets: 'off' } } } }, `shop-481516 ${TOKEN}`],
  ['rules: [', `shop-481516 ${MARKER}`],
])('under the config %j', async (config, expected) => {
  expect(await redactOutput(liveWith([], { config }), CALL, `shop-481516 ${TOKEN}`)).toBe(expected);
});

test.each([
  ['the file as it was shown', '.env', `PORT=81\nGH=${MARKER}\n`, 'deny'],
  ['a line beside the secret', '.env', 'PORT=81', undefined],
  ['a marker in a file with no secret', 'notes.md', MARKER, undefined],
  ['a marker in a new file', 'new.md', MARKER, undefined],
  ['a marker in a file that has one', 'redact.test.js', MARKER, undefined],
  ['a marker below what is no folder', '.env/a', MARKER, undefined],
])('writing %s', (_name, path, added, effect) => {
  const files = { '.env': `PORT=80\nGH=${TOKEN}\n`, 'notes.md': 'None.', 'redact.test.js': `${TOKEN} ${MARKER}` };
  const call = { cwd: null, action: { kind: 'edit', changes: [{ path, operation: 'write', added }] } };
  expect(erasingSecret(liveWith([], { files }), call, { secret: [], not_secret: [] })?.effect).toBe(effect);
});
