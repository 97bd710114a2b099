import * as z from 'zod';
import type { ArgumentName, Assertion, AssertionOf } from '../../rules/behavior/expectation.ts';
import { listOf, text } from '../schema/values.ts';
import { byType, count, eachRead, eachSaid, eachUsed, fragments, someTexts, unchecked } from './parts.ts';

/** The arguments that mean the same under every host. */
const ARGUMENTS = new Map<string, ArgumentName>([
  ['subagent_type', 'agent'],
  ['prompt', 'prompt'],
  ['command', 'command'],
  ['filePath', 'path'],
  ['file_path', 'path'],
  ['path', 'path'],
  ['url', 'url'],
]);

function toolCalled(tool: string, given: Record<string, unknown>): Assertion[] {
  const call: AssertionOf<'call_with'> = { kind: 'call_with', tool, arguments: [] };
  const others: Assertion[] = [];
  for (const [key, value] of Object.entries(given)) {
    const name = ARGUMENTS.get(key);
    if (name && typeof value === 'string') call.arguments.push({ name, value });
    else others.push(unchecked(`${key}: ${JSON.stringify(value)}`));
  }
  return [call, ...others];
}

const description = text.optional();

const TYPES: Record<string, z.ZodType<Assertion[]>> = {
  tool_called: z
    .strictObject({ tool: text, with_args: z.record(z.string(), z.unknown()).default({}), description })
    .transform(({ tool, with_args }) => toolCalled(tool, with_args)),
  output_contains: z.strictObject({ value: fragments, description }).transform(({ value }) => eachSaid(value)),
  context_loaded: z.strictObject({ contexts: someTexts, description }).transform(({ contexts }) => eachRead(contexts)),
  tool_usage: z
    .strictObject({ tools: someTexts, min_count: count.optional(), description })
    .transform(({ tools, min_count: min }): Assertion[] =>
      min === undefined ? eachUsed(tools) : [{ kind: 'call_count', tools, min }],
    ),
};

/** `assertions` and `expectations`: lists of mappings, each with a `type`. */
export function assertionList(key: string) {
  return listOf(byType(TYPES)).transform((list) => list.flat().map((assertion) => ({ ...assertion, key })));
}
