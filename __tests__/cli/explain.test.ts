import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { explainRule } from '../../src/cli/explain/rule.ts';
import { RULES } from '../../src/rules/registry.ts';
import { cli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { configOf } from '../support/judge.ts';

const CONFIG = `
rules:
  evidence: { severity: { stale: error } }
  delegation: { file_threshold: 9 }
  tool_usage: off
  report_first: { report_patterns: ['(?i)fehler'] }
agents:
  reviewer: { rules: { secrets: off } }
policy:
  entries:
    - { id: no-prod-db, effect: deny, command: 'psql .*prod', reason: Agents stay off production. }
    - { id: canary, effect: allow, command: '^npm publish --tag canary$' }
    - { id: migrations, effect: review, write: 'db/migrations/**' }
custom_rules:
  - { id: no-vendor, write: 'vendor/**', forbid: true, message: Leave vendor alone. }
`;

function explain(args, config = CONFIG) {
  const cwd = folderWith({ '.git/HEAD': '', '.github/agent-governance.yml': config });
  const run = cli(['explain', ...args], { cwd });
  return { ...run, cwd, prose: run.stdout.replace(/\s+/g, ' ') };
}

describe('a rule', () => {
  test.each(RULES)('$id is explained from its own metadata', async ({ id, question, findings, defaults }) => {
    const text = explainRule(id, await configOf({}), (_, plain) => plain).replace(/\s+/g, ' ');
    const remedies = Object.values(findings).map(({ remedy }) => remedy);
    const parts = [question, ...Object.keys(findings), ...remedies, ...Object.keys(defaults), `rules/${id}.md`];
    expect(parts.filter((part) => !text.includes(part))).toEqual([]);
  });

  test.each([
    [[], /approval_gate critical .* delegation noted .* tool_usage off .* no_vendor on /],
    [['Approval-Gate'], /^approval_gate: .* it is critical.* require risky/],
    [['approval_gate', '--preset', 'strict'], /unknown error .* require all/],
    [['approval-gate/Worked-Around'], /each: worked_around error .* worked_around.uncertain warning Options/],
    [['evidence/stale'], /each: stale error /],
    [['delegation'], /it is noted.* file_threshold 9/],
    [['tool_usage'], /it is off\./],
    [['report_first'], /report_patterns \[\(\?i\)fehler\]/],
    [['secrets'], /settings of their own: reviewer/],
    [['no-vendor/forbidden'], /forbidden error Leave vendor alone\..*custom-rules\.md/],
    [['confirm-cleanup'], /^cleanup_confirmation: /],
    [['transcript/missing'], /waivers\.md#when-there-is-no-transcript/],
  ])('explain %j', (args, expected) => {
    expect(explain(args)).toMatchObject({ status: 0, stderr: '', prose: expect.stringMatching(expected) });
  });
});

test.each([
  ['forbid: true', ['forbidden', 'unverified']],
  ['max: 2', ['too_many']],
])('a custom rule with %s lists only the findings that it can give', (demand, expected) => {
  const { prose } = explain(['mine'], `custom_rules: [{ id: mine, command: '^make', ${demand} }]`);
  expect(prose.match(/\w+(?= (?:error|warning) [A-Z])/g)).toEqual(expected);
});

describe('a command', () => {
  test.each([
    ['npm test', /^allow npm test Decision: allow/],
    [
      'npm test && sudo git push -f origin topic',
      /^allow npm test review git push -f origin topic force-push .*: review/,
    ],
    ['bash -c "psql -h prod"', /deny psql -h prod no-prod-db \(deny, error\): Agents stay off production\..*: deny/],
    ['echo "psql prod"', /^allow echo psql prod Decision/],
    ['npm publish', /^review npm publish publish /],
    ['npm publish --tag canary', /^allow npm publish --tag canary canary \(allow\) Decision: allow/],
    ['cd db && touch migrations/1.sql', /review touch .* migrations \(review, error, for db\/migrations\/1\.sql\)/],
    ['> db/migrations/1.sql', /migrations \(review.*: review/],
    ['echo a > vendor/a.js', /no_vendor\/forbidden\. Leave vendor alone\./],
    ['echo "unclosed', /: unknown, the line could not be read/],
  ])('%s', (line, expected) => {
    expect(explain(['--command', line])).toMatchObject({ status: 0, prose: expect.stringMatching(expected) });
  });

  test.each([
    ['extends: strict', 'ls', 'require: all'],
    ['rules: { approval_gate: off }', 'npm publish', 'approval_gate is off'],
    ['rules: { policy: off }', 'rm -r .git', 'policy is off'],
  ])('under %s, %s has a note', (config, line, note) => {
    expect(explain(['--command', line], config).prose).toContain(note);
  });

  test('is never run, and is shown without its secrets and escapes', () => {
    const token = ['ghp', 'Zk3Qw8Lm2Xv7Rt5Yb9Nc4Hd6Jf1Gs0PaUe2W'].join('_');
    const { cwd, stdout } = explain(['--command', `touch made $(touch too) ${token} \u001b[2J`]);
    expect(readdirSync(cwd).sort()).toEqual(['.git', '.github']);
    expect(stdout).toContain('touch made');
    expect([stdout.includes(token), stdout.includes('\u001b')]).toEqual([false, false]);
  });
});

test.each([
  [['evidense'], 'Did you mean "evidence"?'],
  [['stale'], 'Did you mean "evidence/stale"?'],
  [['evidence/stail'], 'Did you mean "stale"?'],
  [['evidence', 'policy'], 'Name one rule'],
  [['--command', 'git', 'push'], 'in quotes'],
  [['--command', '# nothing'], 'holds no command'],
  [['--command'], 'needs a value'],
  [['evidence', '--config', 'absent.yml'], 'absent.yml'],
])('explain %j names the fix', (args, message) => {
  expect(explain(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
