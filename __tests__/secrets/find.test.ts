import { expect, test } from 'vitest';
import table from '../../rules/secrets.yml';
import { findSecrets } from '../../src/secrets/find.ts';
import { armour, github, hex, keyLines, random, upper } from './fakes.ts';

const segment = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

const TOKENS = [
  ['github-token', 'ghs_', random(36)],
  ['github-token', 'github_pat_', `${random(22)}_${random(59)}`],
  ['gitlab-token', 'glpat-', random(20)],
  ['atlassian-token', 'ATATT3', random(186)],
  ['npm-token', 'npm_', random(36)],
  ['pypi-token', 'pypi-Ag', random(150)],
  ['rubygems-token', 'rubygems_', hex(48)],
  ['nuget-key', 'oy2', upper(43).toLowerCase()],
  ['docker-token', 'dckr_pat_', random(27)],
  ['artifactory-key', 'AKCp', random(69)],
  ['anthropic-key', 'sk-ant-api03-', `${random(93)}AA`],
  ['openrouter-key', 'sk-or-v1-', hex(64)],
  ['openai-key', 'sk-proj-', random(156)],
  ['openai-key', 'sk-', `${random(20)}T3BlbkFJ${random(20)}`],
  ['api-key', 'sk-', hex(32)],
  ['huggingface-token', 'hf_', random(34)],
  ['groq-key', 'gsk_', random(52)],
  ['xai-key', 'xai-', random(80)],
  ['perplexity-key', 'pplx-', random(48)],
  ['replicate-token', 'r8_', random(37)],
  ['langsmith-key', 'lsv2_pt_', `${hex(32)}_${hex(10)}`],
  ['aws-access-key', 'AKIA', upper(16)],
  ['aws-bedrock-key', 'ABSK', random(128)],
  ['google-api-key', 'AIza', random(35)],
  ['google-oauth-secret', 'GOCSPX-', random(28)],
  ['google-oauth-token', 'ya29.', random(160)],
  ['azure-key', 'AccountKey=', `${random(86)}==`],
  ['azure-client-secret', 'k3x8Q~', random(34)],
  ['digitalocean-token', 'dop_v1_', hex(64)],
  ['heroku-key', 'HRKU-', random(60)],
  ['netlify-token', 'nfp_', random(36)],
  ['vault-token', 'hvs.', random(90)],
  ['terraform-token', `${random(14)}.atlasv1.`, random(67)],
  ['pulumi-token', 'pul-', hex(40)],
  ['doppler-token', 'dp.st.prd.', random(43)],
  ['tailscale-key', 'tskey-auth-', `${random(17)}-${random(33)}`],
  ['onepassword-token', 'ops_eyJ', random(600)],
  ['age-key', 'AGE-SECRET-KEY-1', upper(58)],
  ['circleci-token', 'CCIPAT_', `${random(22)}_${hex(40)}`],
  ['databricks-token', 'dapi', hex(32)],
  ['supabase-key', 'sbp_', hex(40)],
  ['planetscale-token', 'pscale_tkn_', random(43)],
  ['grafana-token', 'glsa_', `${random(32)}_${hex(8)}`],
  ['sentry-token', 'sntryu_', hex(64)],
  ['newrelic-key', 'NRAK-', upper(27)],
  ['sonar-token', 'sqp_', hex(40)],
  ['stripe-key', 'sk_live_', random(99)],
  ['webhook-secret', 'whsec_', random(32)],
  ['square-token', 'sq0atp-', random(22)],
  ['shopify-token', 'shpat_', hex(32)],
  ['slack-token', 'xoxb-', `5820417736-9046118273-${random(24)}`],
  ['slack-token', 'xoxb-', `1234567890-1234567890123-${random(24)}`],
  ['slack-webhook', `hooks.slack.com/services/T${upper(8)}/B${upper(10)}/`, random(24)],
  ['discord-webhook', 'discord.com/api/webhooks/904611827358204177/', random(68)],
  ['telegram-token', '582041773:AA', random(33)],
  ['sendgrid-key', 'SG.', `${random(22)}.${random(43)}`],
  ['twilio-key', 'SK', hex(32)],
  ['brevo-key', 'xkeysib-', `${hex(64)}-${random(16)}`],
  ['linear-key', 'lin_api_', random(40)],
  ['notion-token', 'ntn_', random(46)],
  ['figma-token', 'figd_', random(40)],
  ['postman-key', 'PMAK-', `${hex(24)}-${hex(34)}`],
  ['jwt', `${segment({ alg: 'HS256' })}.${segment({ sub: 'ci' })}.`, random(43)],
];

test.each(TOKENS)('finds a %s that starts with %s', (category, prefix, body) => {
  expect(findSecrets(`x = "${prefix}${body}";`)).toEqual([
    { category, start: 5, end: 5 + prefix.length + body.length },
  ]);
});

test('finds a token that starts right after the padding of another', () => {
  const first = `whsec_${random(32)}=`;
  expect(findSecrets(`${first}.x98Q~${random(33)}`).map(({ start }) => start)).toEqual([0, first.length]);
});

test('every family in the table is well-formed and has a sample', () => {
  expect(new Set(table.map(({ category }) => category))).toEqual(new Set(TOKENS.map(([category]) => category)));
  for (const { cue = '', ...family } of table) {
    expect(Object.keys(family)).toEqual(['category', 'prefix', 'body']);
    expect(family.prefix).toContain(cue);
    expect((family.prefix + family.body).replace(/\\.|\[[^\]]*\]/g, 'x')).not.toMatch(/[*+]|,\}|\((?!\?)/);
  }
});

test.each(['', 'TOKEN=', 'https://ci:', 'a\\n', 'token%3D', '\x1b[32m', '密钥', `${'a/'.repeat(9000)}`])(
  'finds a token after lead-in %#',
  (before) => expect(findSecrets(before + github)).toMatchObject([{ start: before.length }]),
);

test('finds the shortest token at every offset', () => {
  for (let offset = 0; offset < 64; offset++) {
    expect(findSecrets(`${'some words, '.repeat(6).slice(0, offset)} AKIA${upper(16)}`)).toHaveLength(1);
  }
});

test('takes fewer than one random token in a thousand for a placeholder', () => {
  const tokens = Array.from({ length: 10_000 }, (_, seed) => `ghp_${random(36, undefined, seed)}`);
  expect(findSecrets(tokens.join(' ')).length).toBeGreaterThan(9990);
});

test.each([
  ['plain', `${armour('BEGIN')}\n${keyLines}\n${armour('END')}`],
  ['in JSON', JSON.stringify(`${armour('BEGIN', '')}\n${keyLines}\n${armour('END', '')}`)],
  ['encrypted', `${armour('BEGIN')}\r\nProc-Type: 4,ENCRYPTED\r\nDEK-Info: AES-128-CBC,${hex(32)}\r\n\r\n${keyLines}`],
  ['cut off', `${armour('BEGIN', 'OPENSSH ')}\n${keyLines}`],
])('finds a private key, %s', (_, text) => expect(findSecrets(text)).toMatchObject([{ category: 'private-key' }]));

test.each([
  ['a row of x', `ghp_${'x'.repeat(36)}`],
  ['a row of zeros', `sbp_${'0'.repeat(40)}`],
  ['the alphabet', `ghp_${'abcdefghijklmnopqrstuvwxyz'}0123456789`],
  ['a documented key', `AKIA${'IOSFODNN7'}EXAMPLE`],
  ['an instruction', `sk-ant-api03-${'put-the-key-from-the-console-here'}`],
  ['an instruction in capitals', `sk-proj-${'PUT-THE-KEY-FROM-THE-CONSOLE-HERE-01'}`],
  ['rows of four', `ghp_${'QQQQ1111WWWW2222EEEE3333RRRR4444TTTT'}`],
  ["an emulator's key", `AccountKey=${'Eby8vdM02xNO'}${random(74)}==`],
  ['a path after the armour', `if (isPem('${armour('BEGIN')}')) load('${'/deploy/signing/keys'.repeat(4)}')`],
  ['a function', `hf_${'getTokenizerFromPretrainedModelName'}`],
  ['a variable', 'npm_config_registry=$npm_package_version GITHUB_TOKEN=${{ secrets.GITHUB_TOKEN }}'],
  ['the end of a word', `task-${hex(40)} disk-${hex(32)}`],
  ['hashes', `${hex(40)} sha256:${hex(64)} sha512-${random(86)}==`],
  ['a stretch of encoded data', `${random(300)}+AKIA${upper(16)}/${random(400)}`],
  ['a test-mode key', `sk_test_${random(24)}`],
  ['code that reads keys', `if (pem.startsWith('${armour('BEGIN')}')) return parse(pem);`],
  ['code with a hash after it', `const HEAD = '${armour('BEGIN')}';\nconst digest = '${hex(64)}';`],
  ['an elided key', `${armour('BEGIN')}\nMIIE...\n${armour('END')}`],
  ['a public key', `-----BEGIN PUBLIC KEY-----\n${keyLines}\n-----END PUBLIC KEY-----`],
])('passes over %s', (_, text) => expect(findSecrets(text)).toEqual([]));

test.each([0, 1, 19, 20, 21, 39_990, 40_000, 100_000])('finds a token of the least length after %i spaces', (start) => {
  const token = ['AK', 'IA', 'Q7ZK3MWD', 'R5TB2XNC'].join('');
  expect(findSecrets(' '.repeat(start) + token)).toEqual([{ category: 'aws-access-key', start, end: start + 20 }]);
});

test.each([
  ['punctuation', `[a,b];{c}|${hex(30)},`],
  ['a percent code', 'Bearer%20'],
  ['an escaped line break', `${hex(40)}\\n`],
  ['a colour code', '\x1b[1;32m'],
  ['another script', '密钥'.repeat(30)],
])('finds a token that only %s parts from what is before it', (_, before) => {
  expect(findSecrets(`see ${before}${github},and-more`)).toMatchObject([{ start: before.length + 4 }]);
});
