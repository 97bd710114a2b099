import * as z from 'zod';
import { suggest } from '../../input/suggest.ts';
import { type Rule, ruleIdOf, type SchemaBuilders, typeOfKind } from '../../rules/rule.ts';
import type { RuleLayer } from '../config.ts';
import { choice, flag, globs, listOf, regex, text } from './values.ts';

const BUILDERS: SchemaBuilders = {
  boolean: z.boolean,
  enum: z.enum,
  int: z.int,
  literal: z.literal,
  number: z.number,
  record: z.record,
  strictObject: z.strictObject,
  string: z.string,
  union: z.union,
};

const level = choice(['error', 'warning', 'info', 'noted', 'off']);

function ruleSchema(rule: Rule) {
  const kinds = new Set(Object.keys(rule.findings).flatMap((kind) => [typeOfKind(kind), kind]));
  const byType = z.strictObject(Object.fromEntries([...kinds].map((kind) => [kind, level.optional()])));
  const options = Object.entries(
    (rule.schema?.(BUILDERS, { text, flag, regex, globs, listOf, choice }) ?? {}) as Record<string, z.ZodType>,
  );
  const table = z.strictObject({
    critical: flag.optional().describe('An error of a critical rule fails the run, whatever the threshold.'),
    weight: z.number().min(1).max(100).optional().describe('What each distinct finding costs the score.'),
    severity: z.union([level, byType]).optional().describe('For the whole rule, or by type of finding.'),
    ...Object.fromEntries(options.map(([key, schema]) => [key, schema.optional()])),
  });
  const switched = z.boolean().transform((on) => (on ? 'on' : 'off'));
  return z.union([choice(['on', 'off', 'noted']), switched, table]).describe(rule.question);
}

export function rulesSchema(rules: readonly Rule[]): z.ZodType<RuleLayer> {
  const shape = Object.fromEntries(rules.map((rule) => [rule.id, ruleSchema(rule).optional()]));
  return z.preprocess(withRuleIds, z.strictObject(shape));
}

function withRuleIds(value: unknown, context: z.RefinementCtx): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const settings = new Map<string, unknown>();
  for (const [name, setting] of Object.entries(value)) {
    const id = ruleIdOf(name);
    if (settings.has(id)) context.addIssue({ code: 'custom', path: [name], message: `${id} is set twice. Keep one.` });
    settings.set(id, setting);
  }
  return Object.fromEntries(settings);
}

/** A rule's id, as a value. */
export function ruleName(rules: readonly Rule[]) {
  const ids = rules.map((rule) => rule.id);
  const spellings = [...new Set(ids.flatMap((id) => [id, id.replaceAll('_', '-')]))];
  return z
    .string()
    .meta({ examples: spellings })
    .transform((name, context) => {
      const id = ruleIdOf(name);
      if (!ids.includes(id))
        context.addIssue({ code: 'custom', message: `There is no rule "${name}". ${suggest(name, ids)}` });
      return id;
    });
}
