// What the schemas of the several forms of test case share.
import * as z from 'zod';
import type { Assertion, Expectation } from '../../rules/behavior/expectation.ts';
import { ruleIdOf } from '../../rules/rule.ts';
import { describeIssue, problemsOf } from '../schema/problems.ts';
import { listOf, text } from '../schema/values.ts';

export const count = z.int().min(0);
export const texts = listOf(text);
export const someTexts = texts.refine((list) => list.length > 0, 'This is empty. Fill it in, or remove it.');
/** Text to look for, whose spaces matter. */
export const fragments = listOf(z.union([z.string().min(1), z.number().transform(String)]));

type Readings<Keys> = {
  [Key in keyof Keys]-?: ((value: NonNullable<Keys[Key]>) => Assertion | Assertion[] | false) | null;
};

/**
 * The expectations of a block, by what each of its keys means. The type demands a reading for every key, so none can be
 * accepted and then dropped; null marks one that asserts nothing by itself.
 */
export function expectationsOf<Keys extends object>(block: Keys, readings: NoInfer<Readings<Keys>>): Expectation[] {
  return (Object.keys(block) as (keyof Keys & string)[]).flatMap((key) => {
    const value = block[key];
    const assertions = value === undefined || value === null ? false : readings[key]?.(value);
    return [assertions || []].flat().map((assertion) => ({ ...assertion, key }));
  });
}

export const eachUsed = (tools: string[]) => tools.map((tool): Assertion => ({ kind: 'tools_used', anyOf: [[tool]] }));
export const eachRead = (paths: string[]) => paths.map((path): Assertion => ({ kind: 'context', anyOf: [path] }));
export const unchecked = (prose: string): Assertion => ({ kind: 'unchecked', text: prose });
export const delegates = (wanted: boolean): Assertion => ({ kind: wanted ? 'delegation' : 'no_delegation' });
export const asks = (wanted: boolean): Assertion => ({ kind: wanted ? 'approval' : 'no_approval' });

export function eachSaid(phrases: string[], { wanted = true, ignoreCase = false } = {}): Assertion[] {
  return phrases.map((phrase) => ({ kind: 'says', text: phrase, wanted, ignoreCase }));
}

/** A mapping whose `type` picks the schema of its other keys. An unknown type is told the nearest. */
export function byType<Output>(schemas: Record<string, z.ZodType<Output>>) {
  const type = z.preprocess((name) => (typeof name === 'string' ? ruleIdOf(name) : name), z.enum(Object.keys(schemas)));
  return z.looseObject({ type }).transform(({ type: name, ...rest }, context) => {
    const result = (schemas[name] as z.ZodType<Output>).safeParse(rest, { error: describeIssue });
    if (result.success) return result.data;
    for (const { keys, message } of problemsOf(result.error.issues, []))
      context.addIssue({ code: 'custom', path: keys, message });
    return z.NEVER;
  });
}
