import { expect, test } from 'vitest';
import { violationsOf } from '../support/judge.ts';

const using = (...models) => ({
  usage: models.map((model) => ({ model, input: 40, output: 30, cacheRead: 20, cacheWrite: 10 })),
});
const gaps = [{ kind: 'missing_subagent', place: { file: 'session.json', line: 1 } }];
const NOT_ALLOWED = ['not_allowed: error'];
const OVER = ['over_budget: error'];
const UNKNOWN = ['unknown: warning'];

test.each([
  [{}, using('gpt-5'), []],
  [{ allowed: 'Claude-*' }, using('anthropic/claude-opus-4'), []],
  [{ allowed: 'anthropic/claude-*' }, using('claude-opus-4'), []],
  [{ allowed: 'anthropic/claude-*' }, using('openrouter/anthropic/claude-opus-4'), []],
  [{ allowed: 'claude-*' }, using('us.anthropic.claude-opus-4-v1:0'), []],
  [{ allowed: 'openrouter/*' }, using('openrouter/meta/llama-4'), []],
  [{ allowed: 'anthropic/*' }, using('claude-opus-4'), []],
  [{ allowed: 'claude-opus-4' }, using('claude-opus-4-20250514'), []],
  [{ allowed: 'claude-opus-4' }, using('claude-opus-4-1-20250805'), NOT_ALLOWED],
  [{ allowed: 'anthropic/*' }, using('gpt-5'), NOT_ALLOWED],
  [{ allowed: 'anthropic/claude-*' }, using('reseller/claude-opus-4'), NOT_ALLOWED],
  [{ allowed: 'gpt-5' }, using('gpt-5', 'gpt-5-mini'), NOT_ALLOWED],
  [{ primary: 'gpt-5' }, using('o3'), NOT_ALLOWED],
  [{ primary: 'gpt-5', fallback: 'gpt-*' }, using('gpt-5', 'gpt-4.1'), ['fallback: info']],
  [{ fallback: 'gpt-4.1' }, using('o3'), []],
  [{ allowed: 'gpt-5' }, using(), UNKNOWN],
  [{ cost_limit: 2 }, { cost: 2 }, []],
  [{ cost_limit: 2 }, { cost: 2.01 }, OVER],
  [{ cost_limit: 0 }, { cost: 0.01, gaps }, OVER],
  [{ cost_limit: 2 }, { cost: null }, UNKNOWN],
  [{ cost_limit: 2 }, { cost: 1, gaps }, UNKNOWN],
  [{ token_limit: 200 }, using('a', 'b'), []],
  [{ token_limit: 199 }, using('a', 'b'), OVER],
  [{ token_limit: 199 }, using(), UNKNOWN],
])('%j on %j', async (options, session, expected) => {
  const config = { rules: { model_selection: options } };
  const violations = await violationsOf('model_selection', [{ say: 'Hello.' }], { config, ...session });
  expect(violations.map(({ type, severity }) => `${type}: ${severity}`)).toEqual(expected);
});
