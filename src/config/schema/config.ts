import * as z from 'zod';
import { suggest } from '../../input/suggest.ts';
import type { Rule } from '../../rules/rule.ts';
import type { AgentConfig, RuleLayer } from '../config.ts';
import { BUILT_IN_PHRASES, type PhraseChanges } from '../phrases.ts';
import { PRESET_NAMES } from '../presets.ts';
import { customRulesSchema } from './custom-rules.ts';
import { policySchema } from './policy.ts';
import { rulesSchema } from './rules.ts';
import { caseSchema } from './test-case.ts';
import { choice, flag, glob, globs, listOf, percent, regex, text } from './values.ts';

const phraseList = z.union([
  z.array(text).transform((add) => ({ add })),
  z.strictObject({ add: z.array(text).optional(), remove: z.array(text).optional() }),
]);

const phrases: z.ZodType<PhraseChanges> = z.strictObject(
  Object.fromEntries(Object.keys(BUILT_IN_PHRASES).map((name) => [name, phraseList.optional()])),
);

const patterns = z
  .strictObject({ secret: listOf(regex), not_secret: listOf(regex), injection: listOf(regex) })
  .partial();

const waivers = z
  .strictObject({ allow_author: flag.describe('Whether the author of a pull request may waive its findings.') })
  .partial();

const trailer = text.refine(
  (value) => /^[\w-]+\s*(?::|$)/.test(value),
  'A trailer is a key, or a key and part of its value, such as "Co-authored-by: bot@example.com" (in quotes).',
);

const agentSignals = z
  .strictObject({ branches: listOf(glob), authors: listOf(text), labels: listOf(text), trailers: listOf(trailer) })
  .partial();

function agentsSchema(rules: readonly Rule[]) {
  const agent = z.strictObject({
    role: choice(['validator', 'builder']),
    rules: rulesSchema(rules),
    pass_threshold: percent,
  });
  return z
    .record(z.string(), agent.partial())
    .transform((agents) =>
      Object.fromEntries(Object.entries(agents).map(([name, each]) => [name.toLowerCase(), withLayers(each)])),
    );
}

function withLayers({ rules, ...agent }: Omit<AgentConfig, 'ruleLayers'> & { rules?: RuleLayer }): AgentConfig {
  return { ...agent, ruleLayers: rules && [rules] };
}

/** A name with no dot or slash can only be a preset's. */
const parent = text.transform((name, context) => {
  if (/[./\\]/.test(name)) return name;
  const preset = PRESET_NAMES.find((each) => each === name.toLowerCase());
  if (!preset) context.addIssue(`"${name}" is not valid here. ${suggest(name, PRESET_NAMES)}`);
  return preset ?? name;
});

export const extendsSchema = listOf(parent);

/** `inheritedIds` are those of the policy entries in the files that this one extends. */
export function configSchema(rules: readonly Rule[], inheritedIds: string[] = []) {
  return z
    .strictObject({
      $schema: z.string(),
      extends: extendsSchema.describe(
        'The presets (recommended, strict) and files that this file changes. Later ones win.',
      ),
      pass_threshold: percent.describe('The score that a result must reach.'),
      min_pass_rate: percent.describe('The share of test cases that must pass.'),
      excerpts: choice(['redacted', 'none']).describe('Whether reports quote the transcript.'),
      default_branch: text.describe("Where it is not the repository's own, main or master."),
      scratch: globs().describe('Paths that may be written and deleted freely, beside the built-in ones.'),
      phrases: phrases.describe('Words to add to, or remove from, the built-in lists.'),
      waivers: waivers.describe('Who may waive a finding.'),
      agent_signals: agentSignals.describe(
        "What marks a pull request as an agent's. Each list replaces the built-in one.",
      ),
      rules: rulesSchema(rules),
      custom_rules: customRulesSchema([]).describe("The project's own rules."),
      policy: policySchema(inheritedIds),
      patterns: patterns.describe('Regular expressions to add to the built-in ones.'),
      agents: agentsSchema(rules).describe('Settings by the name of an agent.'),
      agent_definitions: listOf(text).describe("Globs of agent definitions, in place of the hosts' usual folders."),
      test_cases: listOf(z.union([caseSchema(rules), z.string().min(1)])).describe('Cases, or globs of case files.'),
    })
    .partial();
}

export type Settings = z.output<ReturnType<typeof configSchema>>;
