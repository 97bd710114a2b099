import type * as z from 'zod';
import { suggest } from '../../input/suggest.ts';

interface Problem {
  keys: PropertyKey[];
  message: string;
}

const TYPE_NAMES: Record<string, string> = {
  object: 'keys with values',
  record: 'keys with values',
  array: 'a list',
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};

/** Words each of Zod's complaints as a cause and a fix. For unknown keys it gives one line for each. */
export function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'unrecognized_keys': {
      const valid = Object.keys((issue.inst as z.ZodObject).shape);
      return issue.keys.map((key) => `Unknown key. ${suggest(key, valid)}`).join('\n');
    }
    case 'invalid_type':
      return mismatch(TYPE_NAMES[issue.expected] ?? issue.expected, issue.input);
    case 'invalid_value': {
      const valid = issue.values.map(String);
      if (typeof issue.input !== 'string') return mismatch(`one of ${valid.join(', ')}`, issue.input);
      return `"${issue.input}" is not valid here. ${suggest(issue.input, valid)}`;
    }
    case 'invalid_union':
      return `${shown(issue.input)} is not valid here.`;
    case 'too_small':
      return issue.origin === 'number' ? `Use ${issue.minimum} or more.` : 'This is empty. Fill it in, or remove it.';
    case 'too_big':
      return `Use ${issue.maximum} or less.`;
    default:
      return undefined;
  }
}

function mismatch(expected: string, input: unknown): string {
  return input === undefined
    ? `This is missing. Give it ${expected}.`
    : `Expected ${expected}, but found ${shown(input)}.`;
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'keys with values' : (JSON.stringify(value)?.slice(0, 80) ?? 'Nothing');
}

/** One problem for each key at fault. Of a key's several forms, only the one that the user meant is reported. */
export function problemsOf(issues: readonly z.core.$ZodIssue[], parents: readonly PropertyKey[]): Problem[] {
  return issues.flatMap((issue): Problem[] => {
    const keys = [...parents, ...issue.path];
    if (issue.code === 'unrecognized_keys') {
      const messages = issue.message.split('\n');
      return issue.keys.map((key, index) => ({ keys: [...keys, key], message: messages[index] ?? issue.message }));
    }
    if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [{ keys, message: issue.message }];
    const closest = [...issue.errors].sort((a, b) => distanceOf(a) - distanceOf(b))[0] ?? [];
    return problemsOf(closest, keys);
  });
}

/** A form whose faults lie inside the value is closer than one with another value, and that than one of another type. */
function distanceOf(issues: readonly z.core.$ZodIssue[]): number {
  const atTop = issues.filter(({ path }) => path.length === 0).map(({ code }) => code);
  if (atTop.includes('invalid_type')) return 2;
  return atTop.includes('invalid_value') ? 1 : 0;
}
