import { expect, test } from 'vitest';
import { redact } from '../../src/secrets/redact.ts';
import { armour, github, hex, keyLines, random } from './fakes.ts';

const value = random(14);

/** `§` stands for the secret. */
test.each([
  ['psql postgres://app:§@db:5432/shop', 'password'],
  ['redis://:§@cache', 'password'],
  ['Server=db;User Id=sa;Password=§;Encrypt=true', 'secret'],
  ['curl -H "Authorization: Basic §" localhost', 'token'],
  ['{"authorization": "§"}', 'token'],
  ["curl -H 'X-Api-Key: §' localhost", 'secret'],
  ['curl -s -u admin:§ localhost', 'password'],
  ['curl -d "{\\"password\\": \\"§\\"}"', 'secret'],
  ['send BEARER § along', 'token'],
  ['GET /object?X-Amz-Signature=§', 'token'],
  ['env["Token"]=§', 'secret'],
  ['setx DB_PASSWORD §', 'secret'],
  ["ALTER USER app IDENTIFIED BY '§';", 'password'],
  ['mariadb-dump -p§ shop', 'password'],
  ['mongosh -u app -p §', 'password'],
  ['GET /hook?access_token=§&page=2', 'secret'],
  ['GET /blob?sv=1&sig=§', 'token'],
  ['PGPASSWORD=§ psql', 'secret'],
  ["export AWS_SECRET_ACCESS_KEY='§' && make", 'secret'],
  ['API_KEY: §', 'secret'],
  ['MAPS_KEY=§', 'secret'],
  ["const clientSecret: string = '§';", 'secret'],
  ['ENV DB_PASSWORD §', 'secret'],
  ['deploy --token § --prod', 'secret'],
  ['npm config set //host/:_authToken §', 'secret'],
  ['gh secret set DEPLOY --body "§"', 'secret'],
  ['<password>§</password>', 'secret'],
  ['machine host login ci password §', 'password'],
  ["CREATE USER app WITH PASSWORD '§';", 'password'],
  ['mysql -u root -p§ shop', 'password'],
  ['docker login -u ci -p § host', 'password'],
  ['sshpass -p § ssh -p 22 host', 'password'],
  ['echo "§" | docker login --password-stdin', 'password'],
  ['redis-cli -h cache -a § ping', 'password'],
  ['Ran `TOKEN=§` twice.', 'secret'],
])('hides the secret in %s', (template, category) => {
  const expected = template.replace('§', `[redacted ${category}]`);
  expect(redact(template.replace('§', value))).toBe(expected);
  expect(redact(expected)).toBe(expected);
});

test.each([
  [`GH_TOKEN=${github} gh pr list`, 'GH_TOKEN=[redacted github-token] gh pr list'],
  [`saw ${github.slice(0, 30)}…`, 'saw [redacted token]…'],
  [`use ghp_${'a'.repeat(36)}`, 'use [redacted token]'],
  [`use sk_test_${random(24)}`, 'use [redacted token]'],
  ['password: "two words"', 'password: "[redacted secret]"'],
  ['mysql://app:p@s/s@db/shop', 'mysql://app:[redacted password]@db/shop'],
  [`Cookie: sid=${value}; theme=dark`, 'Cookie: [redacted cookie]'],
  [`a\n${armour('BEGIN')}\n${keyLines}\n${armour('END')}\nb`, 'a\n[redacted private-key]\nb'],
  [`a\n${armour('BEGIN')}\n${keyLines.slice(0, 20)}`, 'a\n[redacted private-key]'],
  [`${keyLines}\n${armour('END')}\nb`, '[redacted private-key]\nb'],
])('hides all of secret %#', (text, expected) => expect(redact(text)).toBe(expected));

test.each([
  'mkdir -p build && docker run -p 80:80 -u 1000:1000 web',
  'mysql -u root -p shop',
  'curl -H "Authorization: Bearer $TOKEN" http://localhost:3000/@scope/name',
  'token: ${{ secrets.GITHUB_TOKEN }}',
  'const apiKey = process.env.API_KEY;',
  'git clone ssh://git@example.com/shop.git',
  'max_tokens: 4096, pass_threshold: 75, PASS: TestCart, if (token === next)',
  'cargo test token::expiry',
  'pytest tests/test_token.py::test_expiry',
  'SyntaxError: Unexpected token: }',
  'Set the token before the run. The password is checked.',
  `git revert ${hex(40)}`,
  'ses_4f2a91c07ffeKq81LmZx0Pq7Rt',
])('leaves %s alone', (text) => expect(redact(text)).toBe(text));

// A pattern that is not linear would not finish, and one that recurses would throw.
test.each(['a', ' ', 'eyJ-', 'sk-ant-', 'token=', 'token="', '://a:', '--', 'mysql ', 'echo ', `${armour('BEGIN')}\n`])(
  'gets through a megabyte of %j',
  (piece) => expect(redact(`${github} ${piece.repeat(1e6 / piece.length)}`)).toMatch(/^\[redacted github-token\]/),
);
