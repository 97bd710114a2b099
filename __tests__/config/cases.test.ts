import { expect, test } from 'vitest';
import { folderSource } from '../../src/config/folder-source.ts';
import { loadConfig } from '../../src/config/load.ts';
import { folderWith } from '../support/folder.ts';
import { configOf, faultOf } from '../support/judge.ts';

test('cases come from the config, from files that it names, and from further globs, each once', async () => {
  const source = folderSource(
    folderWith({
      '.github/gate.yml': 'test_cases:\n  - id: 404\n  - tests/**\n  - beside/*.yaml\n',
      'tests/suite.yml':
        'name: Cart\ntest_cases:\n  - id: in-a-suite\n    evaluators: [Approval-Gate]\n    pass_threshold: 100\n',
      'tests/README.md': 'Not a case.',
      '.github/beside/list.yaml': '\n- id: in-a-list\n  prompt: Hello\n',
      'more/case.json': '[{ "id": "further", "optional": true }]',
    }),
  );
  const { cases } = await loadConfig({
    source,
    path: '.github/gate.yml',
    cases: { source, globs: ['more', 'tests/suite.yml'] },
  });
  expect(cases).toMatchObject([
    { id: '404', place: { file: '.github/gate.yml', line: 2 }, evaluators: null },
    {
      id: 'in-a-suite',
      place: { file: 'tests/suite.yml', line: 3 },
      evaluators: ['approval_gate'],
      passThreshold: 100,
    },
    { id: 'in-a-list', place: { file: '.github/beside/list.yaml', line: 2 }, prompts: [{ text: 'Hello' }] },
    { id: 'further', optional: true },
  ]);
});

test.each([
  [
    'test_cases:\n  - id: a\n    evaluators: [evidense]',
    'config.yml:3: test_cases[0].evaluators[0]: There is no rule "evidense". Did you mean "evidence"?',
  ],
  [
    'test_cases:\n  - id: a\n    evaluators: []',
    'config.yml:3: test_cases[0].evaluators: With no rule here the case checks nothing.',
  ],
  [
    'test_cases:\n  - id: a\n    pass_treshold: 5',
    'config.yml:3: test_cases[0].pass_treshold: Unknown key. Did you mean "pass_threshold"?',
  ],
  ['test_cases:\n  - input: Hello', 'config.yml:2: test_cases[0].id: This is missing.'],
  ['test_cases:\n  - id: a\n  - id: a', 'config.yml:3: The test case "a" is already defined at config.yml:2.'],
  ['test_cases:\n  - nowhere/*.yml', 'config.yml:2: No test case file matches. Searched: nowhere/*.yml.'],
  ['test_cases: [{ id: a, behavior: { mustUseTool: [bash] } }]', 'Did you mean "mustUseTools"?'],
  ['test_cases: [{ id: a, expected_behavior: { tool_use: bash } }]', 'Did you mean "tool_used"?'],
  ['test_cases: [{ id: a, assertions: [{ type: tool_caled }] }]', 'Did you mean "tool_called"?'],
  ['test_cases: [{ id: a, evaluators: [{ type: response_qualty }] }]', 'Did you mean "response_quality"?'],
  [
    'test_cases: [{ id: a, evaluators: [{ type: delegation, config: { should_delgate: true } }] }]',
    'evaluators[0].config.should_delgate: Unknown key. Did you mean "should_delegate"?',
  ],
  ['test_cases: [{ id: a, expectedViolations: [{ rule: aproval-gate }] }]', 'Did you mean "approval_gate"?'],
  ['test_cases: [{ id: a, expected_violations: [{ rule: evidence, type: stail }] }]', 'Did you mean "stale"?'],
  ['test_cases: [{ id: a, behavior: { minToolCalls: 3, maxToolCalls: 1 } }]', 'no session could pass'],
  ['test_cases: [{ id: a, behavior: { contentExpectations: [{ filePath: a, mustMatch: a(?=b) }] } }]', 'linear time'],
  ['test_cases: empty.yml', 'empty.yml:1: '],
  ['test_cases: bad.yml', 'bad.yml:2: [0].sesion: Unknown key. Did you mean "session"?'],
])('%j is refused', async (text, expected) => {
  expect(await faultOf(configOf(text, { 'empty.yml': '', 'bad.yml': '- id: a\n  sesion: b' }))).toMatch(expected);
});
