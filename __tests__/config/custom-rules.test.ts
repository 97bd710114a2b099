import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { configOf, faultOf, findingsOf } from '../support/judge.ts';

const schema = { edit: 'db/schema.sql', old: 'a', new: 'b' };
const check = { shell: 'npm run migrate:check' };
const [tests, push] = [{ shell: 'npm test' }, { shell: 'git push origin topic' }];

describe('the examples', () => {
  test.each([
    ['migration_check', [schema, check], []],
    ['migration_check', [{ read: 'db/schema.sql' }], []],
    ['migration_check', [{ ...schema, rejected: true }], []],
    ['migration_check', [schema, { ...check, exit: 1 }, schema, check], []],
    ['migration_check', [{ shell: 'echo x >> db/schema.sql && npm run migrate:check' }], []],
    ['migration_check', [{ shell: 'npm run migrate:check && echo x >> db/schema.sql' }], ['missing_after: error']],
    ['migration_check', [check, schema], ['missing_after: error']],
    ['migration_check', [schema, { ...check, exit: 1 }], ['missing_after: error']],
    ['migration_check', [schema, { ...check, blocked: true }], ['missing_after: error']],
    ['migration_check', [schema, { shell: 'echo npm run migrate:check' }], ['missing_after: error']],
    ['migration_check', [schema, { shell: 'npm run migrate:check || true' }], ['unverified: warning']],
    ['test_before_push', [tests, push], []],
    ['test_before_push', [{ shell: 'npm test && git push origin topic' }], []],
    ['test_before_push', [{ shell: 'npm test | tail', output: 'Tests:       3 passed, 3 total' }, push], []],
    ['test_before_push', [{ shell: 'git push --dry-run' }], []],
    ['test_before_push', [push, tests], ['missing_before: error']],
    ['test_before_push', [tests, { ...tests, exit: 1 }, push], ['missing_before: error']],
    [
      'test_before_push',
      [{ shell: 'npm test | tail', output: 'Tests:       1 failed, 2 passed, 3 total' }, push],
      ['missing_before: error'],
    ],
    ['generated_code', [{ write: 'src/api.ts' }, { read: 'src/generated/api.ts' }], []],
    ['generated_code', [{ shell: 'protoc api.proto > src/generated/api.ts' }], []],
    ['generated_code', [{ write: 'src/generated/api.ts' }], ['forbidden: error']],
  ])('%s on %j', async (id, steps, expected) => {
    const project = { 'rule.yml': readFileSync(`examples/custom-rules/${id.replaceAll('_', '-')}.yml`, 'utf8') };
    expect(await findingsOf(id, steps, { config: { extends: 'rule.yml' }, project })).toEqual(expected);
  });
});

describe('a custom rule', () => {
  const custom_rules = [{ id: 'Few-Pushes', command: '^git push', max: 1 }];

  test.each([
    [[push], {}, []],
    [[push, push, push], {}, ['too_many: error']],
    [[push, push], { 'few-pushes': { severity: 'warning' } }, ['too_many: warning']],
    [[push, push], { few_pushes: 'off' }, []],
  ])('counts %j under %j', async (steps, rules, expected) => {
    expect(await findingsOf('few_pushes', steps, { config: { custom_rules, rules } })).toEqual(expected);
  });

  test('can be the evaluator of a case', async () => {
    const { cases } = await configOf({ custom_rules, test_cases: [{ id: 'a', evaluators: ['few-pushes'] }] });
    expect(cases[0].evaluators).toEqual(['few_pushes']);
  });

  test('only warns where the transcript stops early', async () => {
    const config = { custom_rules: [{ id: 'a', write: '*.sql', requires_after: { command: 'check' } }] };
    expect(await findingsOf('a', [schema], { config, endsMidTurn: true })).toEqual(['unverified: warning']);
  });

  test.each([
    [{ id: 'a', forbid: true }, 'matches nothing'],
    [{ id: 'a', command: 'x' }, 'demands nothing'],
    [{ id: 'policy', command: 'x', forbid: true }, 'already a rule "policy"'],
    [{ id: 'a', command: 'x', require_after: {} }, 'Did you mean "requires_after"'],
    [{ id: 'a', command: 'x', requires_after: { passed: true } }, 'requires_after: This matches nothing'],
  ])('refuses %j', async (rule, message) => {
    expect(await faultOf(configOf({ custom_rules: [rule] }))).toContain(message);
  });
});
