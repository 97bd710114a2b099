import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readInputs } from '../../src/action/inputs.ts';
import { gitHubWith, runGate } from '../support/github/gate.ts';
import { configOf } from '../support/judge.ts';
import { blocksOf, everyBlock, fencesOf, PAGES, read } from './pages.ts';

const KINDS = ['yaml config', 'yaml case', 'yaml workflow', 'yaml example'];
const MIGRATION_CHECK = 'examples/custom-rules/migration-check.yml';

/** What the manual's configs refer to. */
const FILES = {
  'agent-tests/cart.yml': '- id: from-a-file',
  'org/governance.yml': 'pass_threshold: 80',
  'evals/agents/shop/config/config.yaml': 'agent: shop\nevaluators: [approval-gate]',
  'agt-policy.json': JSON.stringify({
    toolPolicies: { reviewTools: ['bash'] },
    directResourcePolicies: {
      pathRules: [{ id: 'persistence-write-paths', operation: 'write', effect: 'review', pathPatterns: ['rc$'] }],
    },
  }),
  [MIGRATION_CHECK]: read(MIGRATION_CHECK),
};

test.each(PAGES)('each YAML block of %s says what it is, and so is tested', (page) => {
  const untested = fencesOf(page).filter(({ info }) => /^ya?ml/.test(info) && !KINDS.includes(info));
  expect(untested, `Start it with one of: ${KINDS.join(', ')}`).toEqual([]);
});

test.each(everyBlock('yaml config'))('a config in %s loads', async (_, block) => {
  expect((await configOf(block, FILES)).source).toBe('config.yml');
});

test.each(everyBlock('yaml case'))('a test case in %s loads', async (_, block) => {
  const { cases } = await configOf({ test_cases: ['case.yml'] }, { 'case.yml': block });
  expect(cases.map(({ id }) => id)).toEqual([parse(block).id]);
});

test.each(everyBlock('yaml workflow'))('the steps in %s are steps, and the gate takes its inputs', (_, block) => {
  const part = parse(block);
  const { inputs } = parse(read('action.yml'));
  for (const { uses, run, with: given = {} } of part.steps ?? part) {
    expect(run ?? uses).toEqual(run ? expect.any(String) : 'org/agent-governance@v1');
    expect(Object.keys(inputs)).toEqual(expect.arrayContaining(Object.keys(given)));
    expect(readInputs((name) => String(given[name] ?? ''), process.cwd()).problems).toEqual([]);
  }
});

test.each(['README.md', 'docs/action.md'])('the permissions in %s are enough to judge and publish', async (page) => {
  const github = await gitHubWith({ scopes: parse(blocksOf(page, 'yaml workflow')[0]).permissions });
  expect(await runGate(github)).toMatchObject({ warnings: [] });
  expect([github.state.comments.length, github.state.checkRuns.length]).toEqual([1, 1]);
});
