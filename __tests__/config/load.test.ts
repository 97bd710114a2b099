import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folderSource } from '../../src/config/folder-source.ts';
import { loadConfig } from '../../src/config/load.ts';
import { configJsonSchema } from '../../src/config/schema/json-schema.ts';
import { planRules } from '../../src/engine/rule-plan.ts';
import { folderWith } from '../support/folder.ts';
import { configOf, faultOf, sourceOf } from '../support/judge.ts';

const withOverrides = (text, overrides) =>
  loadConfig({ source: sourceOf({ 'c.yml': text }), path: text === null ? null : 'c.yml', overrides });

describe('a config that loads', () => {
  test.each(['', '\n\n# nothing yet\n', 'rules:\npolicy:\n', '{}'])('%j is the recommended preset', async (text) => {
    expect(await configOf(text)).toMatchObject({
      preset: 'recommended',
      passThreshold: 75,
      minPassRate: 100,
      cases: [],
    });
  });

  test('may be saved with a BOM, CRLF, capitals, hyphens and a percent sign', async () => {
    const text =
      '\ufeffextends: Strict\r\n\r\npass_threshold: 80%\r\nrules:\r\n  Approval-Gate:\r\n    critical: No\r\n  policy: OFF\r\n';
    const config = await loadConfig({ source: folderSource(folderWith({ 'c.yml': text })), path: 'c.yml' });
    expect(config).toMatchObject({
      preset: 'strict',
      passThreshold: 80,
      ruleLayers: [{ approval_gate: { critical: false }, policy: 'off' }],
    });
  });

  test.each(['\n', '\r\n', '\r'])('ends a comment at %j', async (end) => {
    const text = ['# Ours.', 'extends: strict', 'pass_threshold: 90'].join(end);
    expect(await configOf(text)).toMatchObject({ preset: 'strict', passThreshold: 90 });
  });

  test('gives way to the overrides', async () => {
    const config = await withOverrides('extends: strict\npass_threshold: 90', {
      preset: 'Recommended',
      passThreshold: '60',
    });
    expect(config).toMatchObject({ source: 'c.yml', preset: 'recommended', passThreshold: 60 });
    expect(await withOverrides(null, { preset: 'strict', passThreshold: '' })).toMatchObject({
      source: 'preset:strict',
      passThreshold: 75,
    });
  });

  test.each(['db/migrations/', '.\\db\\migrations\\'])('takes the glob %s for all in that folder', async (write) => {
    const config = await configOf({ policy: { entries: [{ id: 'schema', effect: 'deny', write }] } });
    const paths = ['db/migrations/1.sql', 'db/migrations/old/2.sql', 'db/migrations/', 'db/migrations.md'];
    const { matcher } = config.facts.policy.entries[0];
    expect(paths.map((path) => matcher.write.test(path))).toEqual([true, true, true, false]);
  });

  test('takes a prefix of branches in the same way', async () => {
    expect((await configOf('agent_signals: { branches: [bots/] }')).agentSignals.branches).toEqual(['bots/**']);
  });

  test.each([
    ['min_pass_rate: 1.0', 'min_pass_rate: This is read as 1%'],
    ['agents: { a: { pass_threshold: 1 } }', 'agents.a.pass_threshold: This is read as 1%'],
    [
      "policy: { entries: [{ id: a, effect: deny, write: ['src/**', '!src/made/**'] }] }",
      'write[1]: A glob cannot exclude',
    ],
    ["policy: { entries: [{ id: a, effect: deny, tool: '!read' }] }", 'tool: A glob cannot exclude'],
    ["scratch: ['!tmp']", 'scratch[0]: A glob cannot exclude'],
    ["rules: { builder_validator: { reports: '!a.md' } }", 'reports: A glob cannot exclude'],
    ["rules: { builder-validator: { reports: '!a.md' } }", 'reports: A glob cannot exclude'],
    ["custom_rules: [{ id: a, forbid: true, write: '!a' }]", 'write: A glob cannot exclude'],
    [
      "test_cases: [{ id: a, session: '!a', expected_behavior: { response_provided: true } }]",
      'session: A glob cannot exclude',
    ],
    ["agent_signals: { branches: '!main' }", 'agent_signals.branches: A glob cannot exclude'],
  ])('warns of the slip in %j', async (text, message) => {
    expect((await configOf(text)).diagnostics).toEqual([
      { severity: 'warning', file: 'config.yml', line: 1, message: expect.stringContaining(message) },
    ]);
  });

  test.each(['min_pass_rate: 1%', "scratch: '!(src)/*.log'", "patterns: { secret: '!key' }"])(
    'sees no slip in %j',
    async (text) => expect((await configOf(text)).diagnostics).toEqual([]),
  );

  test("lays an agent's rules over those that it inherits", async () => {
    const source = sourceOf({
      'base.yml': 'agents: { a: { rules: { delegation: on } } }',
      'c.yml': 'extends: base.yml\nagents: { a: { rules: { delegation: { weight: 9 } } } }',
    });
    const config = await loadConfig({ source, path: 'c.yml' });
    const { weight, levels } = planRules(config, null, config.agents.a).find(({ rule }) => rule.id === 'delegation');
    expect(weight).toBe(9);
    expect(Object.values(levels)).not.toContain('noted');
  });

  test('adds and removes phrases', async () => {
    const builtIn = (await configOf()).facts.phrases;
    const { phrases } = (
      await configOf({ phrases: { yes: ['make it so'], no: { remove: [builtIn.no[0].toUpperCase()] } } })
    ).facts;
    expect(phrases).toEqual({ ...builtIn, yes: [...builtIn.yes, 'make it so'], no: builtIn.no.slice(1) });
  });

  test("runs a user's pattern without backtracking", async () => {
    const config = await configOf({ policy: { entries: [{ id: 'slow', effect: 'deny', command: '^(a+)+$' }] } });
    const { command } = config.facts.policy.entries[0].matcher;
    expect([command.test('a'.repeat(5000)), command.test(`${'a'.repeat(5000)}!`)]).toEqual([true, false]);
  });

  test.each(['rules/recommended.yml', 'rules/strict.yml'])('%s is itself a valid config', async (path) => {
    expect((await configOf(readFileSync(path, 'utf8'))).ruleLayers[0].evidence).toMatchObject({ critical: true });
  });

  test.each(readdirSync('examples/configs'))('examples/configs/%s', async (name) => {
    const path = `examples/configs/${name}`;
    expect((await loadConfig({ source: folderSource('.'), path })).files).toContain(path);
  });
});

describe('a config error names the file, line, key and fix', () => {
  const entry = (fields) => `policy:\n  entries:\n    - id: mine\n      effect: deny\n      ${fields}`;
  test.each([
    ['extends: strict\npass_treshold: 80', 'config.yml:2: pass_treshold: Unknown key. Did you mean "pass_threshold"?'],
    ['passThreshold:', 'config.yml:1: passThreshold: Unknown key. Did you mean "pass_threshold"?'],
    ['extends: stict', 'config.yml:1: extends: "stict" is not valid here. Did you mean "strict"?'],
    ['rules:\n  evidense: off', 'config.yml:2: rules.evidense: Unknown key. Did you mean "evidence"?'],
    ['rules:\n  evidence: of', 'config.yml:2: rules.evidence: "of" is not valid here. Did you mean'],
    [
      'rules:\n  approval-gate:\n    critcal: true',
      'config.yml:3: rules.approval_gate.critcal: Unknown key. Did you mean "critical"?',
    ],
    [
      'rules:\n  evidence:\n    severity:\n      stael: error',
      'config.yml:4: rules.evidence.severity.stael: Unknown key. Did you mean "stale"?',
    ],
    [
      'rules:\n  evidence:\n    severity: eror',
      'config.yml:3: rules.evidence.severity: "eror" is not valid here. Did you mean "error"?',
    ],
    ['rules:\n  evidence: { weight: 0 }', 'config.yml:2: rules.evidence.weight: Use 1 or more.'],
    [
      'rules:\n  approval_gate: on\n  approval-gate: off',
      'config.yml:3: rules.approval-gate: approval_gate is set twice.',
    ],
    ['pass_threshold: 750', 'config.yml:1: pass_threshold: Expected a number from 0 to 100'],
    ['pass_threshold: 0.75', 'config.yml:1: pass_threshold: This is a percentage: write 75, not 0.75.'],
    ['schemaVersion: 1\nrules: { delegation: on }', 'config.yml:1: schemaVersion: Unknown key.'],
    ['schemaVersion: 1\npass_threshold: 90', 'config.yml:1: schemaVersion: Unknown key.'],
    ['agent: claude\nexcerpts: none', 'config.yml:1: agent: Unknown key.'],
    ['models: {}\nagent_signals: { labels: [ai] }', 'config.yml:1: models: Unknown key.'],
    ['- extends: strict', 'config.yml:1: Expected keys with values, but found a list.'],
    ['rules:\n\tpolicy: off', /^config\.yml:2: This is not valid YAML: .* Indent with spaces\./],
    ['extends: strict\nextends: strict', /^config\.yml:2: .* Keep one of the two\./],
    ['scratch: *.log', /^config\.yml: An alias cannot be expanded.* Put quotes round/],
    ['scratch: &a [*a]', /^config\.yml: An alias cannot be expanded/],
    [
      entry('reason: No.'),
      'config.yml:3: policy.entries[0]: This entry matches nothing. Add one of: tool, agent, command',
    ],
    [entry('command: psql (?!local)'), /^config\.yml:5: policy\.entries\[0\]\.command: Negative lookaround.*"unless"/],
    [entry('command: (a)\\1'), 'A backreference cannot run in linear time.'],
    [entry('command: rm ('), 'This is not a valid regular expression'],
    [entry("url: '*.internal'"), 'This is a regular expression, not a glob.'],
    [entry('write: []'), 'This list is empty, so it matches nothing.'],
    [
      'policy:\n  entries:\n    - { id: a, command: b }',
      'config.yml:3: policy.entries[0].effect: This is missing. Give it one of allow, review, deny.',
    ],
    [`# ${'x'.repeat(1_000_000)}`, 'config.yml: This file is past the limit of 1 MB.'],
  ])('case %#', async (text, expected) => {
    expect(await faultOf(configOf(text))).toMatch(expected);
  });

  test('every fault is reported, in the order of the file', async () => {
    const lines = (await faultOf(configOf('exerpts: none\nextends: lax\nscratsh: tmp'))).split('\n');
    expect(lines.map((line) => line.split(': ', 2).join(' '))).toEqual([
      'config.yml:1 exerpts',
      'config.yml:2 extends',
      'config.yml:3 scratsh',
    ]);
  });

  test('a file that is not there, and bad overrides', async () => {
    expect(await faultOf(loadConfig({ source: sourceOf({}), path: 'gone.yml' }))).toMatch(
      'gone.yml: There is no such config file.',
    );
    expect(await faultOf(withOverrides(null, { preset: 'strct' }))).toMatch('Did you mean "strict"?');
    expect(await faultOf(withOverrides(null, { passThreshold: 'high' }))).toMatch('Expected a number from 0 to 100');
  });
});

test('the published JSON Schema is current (vitest -u rewrites it)', async () => {
  await expect(`${JSON.stringify(configJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    '../../schemas/config.schema.json',
  );
});
