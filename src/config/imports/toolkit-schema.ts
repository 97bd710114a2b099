import * as z from 'zod';
import { toolName, toolNames } from '../schema/tool-name.ts';
import { choice, text } from '../schema/values.ts';
import { repairedSource } from './command-repairs.ts';
import { compileJsPattern, compileJsRegex } from './js-regex.ts';

const effect = choice(['allow', 'review', 'deny']);
const written = z.preprocess(
  (value) => (typeof value === 'string' ? { source: value } : value),
  z.object({ source: z.string().min(1), flags: z.string().default('') }),
);

function patterns<Compiled extends object>(compile: (source: string, flags: string) => Compiled | { problem: string }) {
  return z.array(
    written.transform(({ source, flags }, context) => {
      const compiled = compile(source, flags);
      if (!('problem' in compiled)) return compiled;
      context.addIssue({ code: 'custom', message: compiled.problem });
      return z.NEVER;
    }),
  );
}

/** The toolkit lowers the case of paths and URLs, and ignores that of poisoning patterns. */
const places = patterns((source, flags) => compileJsPattern(source, `${flags}i`));
const rule = { id: text.optional(), effect: effect.default('deny'), reason: text.optional() };
const tools = toolNames.default([]);

export const toolsSchema = z.object({
  blockedTools: tools,
  reviewTools: tools,
  allowedTools: tools,
  defaultEffect: effect.default('allow'),
});

export const callRuleSchema = z.object({
  ...rule,
  tool: toolName.default('*'),
  commandPatterns: patterns((source, flags) => compileJsPattern(repairedSource(source), flags)),
});

export const pathRuleSchema = z.object({
  ...rule,
  operation: choice(['read', 'write', 'any']).default('any'),
  pathPatterns: places,
  allowPathPatterns: places.default([]),
});

export const urlRuleSchema = z.object({ ...rule, urlPatterns: places });

export const toolkitSchema = z.object({
  schemaVersion: z.number().max(1, 'Only version 1 of this format can be read.').optional(),
  mode: choice(['enforce', 'advisory']).default('enforce'),
  toolPolicies: toolsSchema.prefault({}),
  blockedToolCalls: z.array(callRuleSchema).default([]),
  directResourcePolicies: z
    .object({ pathRules: z.array(pathRuleSchema).default([]), urlRules: z.array(urlRuleSchema).default([]) })
    .prefault({}),
  poisoningPatterns: patterns((source, flags) => compileJsRegex(source, `${flags}i`)).default([]),
});
