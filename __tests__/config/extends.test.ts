import { describe, expect, test } from 'vitest';
import { loadConfig } from '../../src/config/load.ts';
import { settingsOf } from '../../src/config/rule-settings.ts';
import { configOf, faultOf, sourceOf } from '../support/judge.ts';

const load = (files) => loadConfig({ source: sourceOf(files), path: Object.keys(files)[0] });

describe('extends', () => {
  test('lets later ones win, and lays a shared base once', async () => {
    const config = await load({
      'ci/main.yml': 'extends: [recommended, a.yml, shared/b.yml]\npass_threshold:',
      'ci/a.yml': 'extends: ../base.yml\npass_threshold: 90\nscratch: a/**',
      'shared/b.yml': 'extends: base.yml\nmin_pass_rate: 60\nscratch: b/**',
      'base.yml': 'extends: strict\npass_threshold: 80\nmin_pass_rate: 50',
    });
    expect(config).toMatchObject({ preset: 'strict', passThreshold: 90, minPassRate: 60 });
    expect(config.files).toEqual(['ci/main.yml', 'ci/a.yml', 'base.yml', 'shared/b.yml']);
    expect(['a/x', 'b/x', 'c/x'].map((path) => config.facts.scratch.test(path))).toEqual([true, true, false]);
  });

  test.each([
    [
      { 'a.yml': 'extends: b.yml', 'b.yml': 'extends: ./a.yml' },
      'b.yml:1: extends: These files extend each other: a.yml → b.yml → a.yml',
    ],
    [{ 'ci/a.yml': 'extends: b.yml' }, 'Searched: ci/b.yml, b.yml'],
    [{ 'a.yml': 'extends: b.yml', 'b.yml': '\nexerpts: none' }, 'b.yml:2: exerpts'],
    [{ 'a.json': '{"agent": "x", "tests": []}' }, 'is not a config'],
    [{ 'a.yml': 'agent: x\nrules:\n  policy:\n    severity: eror' }, 'a.yml:4: rules.policy.severity'],
    [
      { 'a.yml': 'agent: x\nevaluators:\n  - policy\n  - aproval-gate' },
      'a.yml:4: evaluators[1]: "aproval-gate" is unknown. Did you mean "approval_gate"?',
    ],
    [{ 'a.yml': 'agent: x\npass_treshold: 100' }, 'Did you mean "pass_threshold"?'],
    [{ 'a.yml': 'agent: x\nscoring: { delegaton: 100 }' }, 'Did you mean "delegation"?'],
    [{ 'a.yml': 'agent: x\nrules: { delegation: { file_treshold: 2 } }' }, 'Did you mean "file_threshold"?'],
    [{ 'a.json': '{"toolPolicies": {"blockedTool": ["bash"]}}' }, 'Did you mean "blockedTools"?'],
    [{ 'a.json': '{"toolPolicies": {"blockedTools": ["bahs"]}}' }, 'Did you mean "bash"?'],
    [{ 'a.yml': 'custom_rules: [{ id: a, tool: Wirte, forbid: true }]' }, 'Did you mean "write"?'],
    [{ 'a.yml': 'test_cases: [{ id: a, behavior: { forbiddenTools: [webfech] } }]' }, 'Did you mean "webfetch"?'],
    [{ 'a.json': '{"schemaVersion": 2}' }, 'Only version 1'],
  ])('refuses %j', async (files, message) => {
    expect(await faultOf(load(files))).toContain(message);
  });
});

describe('an agent config', () => {
  const agent = {
    agent: 'shop',
    evaluators: ['approval-gate', 'tool-usage', 'tone'],
    pass_threshold: 85,
    scoring: { approval_gate: 70, delegation: 30 },
    rules: {
      approval_gate: { keywords: ['proceed', 'green light'] },
      delegation: { enabled: true, file_threshold: 6, complexity_triggers: ['big'] },
      tool_usage: { enabled: false },
    },
    models: { primary: 'large', cost_limit: 2 },
  };

  test('is mapped, directly or through extends', async () => {
    const files = { 'agent.yaml': JSON.stringify(agent) };
    for (const config of [await load(files), await configOf({ extends: 'agent.yaml' }, files)]) {
      const of = (id) =>
        settingsOf(
          config.rules.find((rule) => rule.id === id),
          config.ruleLayers,
        );
      expect(config).toMatchObject({ passThreshold: 85, caseEvaluators: ['approval_gate', 'tool_usage'] });
      expect(of('approval_gate')).toMatchObject({ weight: 70, critical: true, options: { require: 'all' } });
      expect(of('delegation')).toMatchObject({ weight: 30, options: { file_threshold: 6 } });
      expect(of('model_selection').options.cost_limit).toBe(2);
      expect(of('tool_usage').enabled).toBe(false);
      expect(config.facts.phrases.request).toContain('green light');
      expect(config.facts.phrases.request).not.toContain('proceed');
      expect(config.diagnostics.map(({ message }) => message)).toEqual([
        'evaluators[2]: There is no rule "tone", so nothing checks it. Write it under "custom_rules", or remove it.',
        'These imported keys have no effect: agent, rules.delegation.complexity_triggers.',
      ]);
    }
  });

  test('knows the former names of rules', async () => {
    const config = await load({ 'a.yml': 'evaluators: [confirm-cleanup]\nrules: { agent_model: { cost_limit: 1 } }' });
    expect(config).toMatchObject({ caseEvaluators: ['cleanup_confirmation'], diagnostics: [] });
  });

  test('loads its suites, and warns of one that is missing', async () => {
    const config = await load({
      'shop/config/c.yaml': 'suites: [smoke, gone]',
      'shop/tests/smoke/a.yaml': '- id: one',
    });
    expect(config.cases.map(({ id }) => id)).toEqual(['one']);
    expect(config.diagnostics).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('shop/tests/gone') },
    ]);
  });
});
