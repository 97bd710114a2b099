import * as z from 'zod';
import { BUILT_IN_ENTRY_IDS } from '../../facts/policy/built-in.ts';
import type { Matcher, PolicyEntry } from '../../facts/policy/policy.ts';
import { suggest } from '../../input/suggest.ts';
import { toolName } from './tool-name.ts';
import { choice, globs, regex, text } from './values.ts';

const effect = choice(['allow', 'review', 'deny']);

export const matcherShape = {
  tool: globs({ ignoreCase: true }, toolName).optional().describe('Globs on the name of the tool.'),
  agent: globs({ ignoreCase: true }).optional().describe('Globs on the name of the agent that made the call.'),
  command: regex.optional().describe('A regular expression, tried on each command of a shell line.'),
  read: globs().optional().describe('Globs on a path that is read.'),
  write: globs().optional().describe('Globs on a path that is written or deleted.'),
  delete: globs().optional().describe('Globs on a path that is deleted.'),
  url: regex.optional().describe('A regular expression, tried on each URL that is fetched.'),
  unless: regex.optional().describe('A regular expression that exempts a command, path or URL.'),
};

const MATCHER_KEYS = Object.keys(matcherShape).filter((key) => key !== 'unless');

export const MATCHES_NOTHING = `Add one of: ${MATCHER_KEYS.join(', ')}.`;

export function picksSomething(matcher: Matcher): boolean {
  return MATCHER_KEYS.some((key) => matcher[key as keyof Matcher] !== undefined);
}

const entrySchema = (knownIds: readonly string[]) =>
  z
    .strictObject({
      id: text.describe('A name for the entry. With no matcher, the id of a built-in or inherited entry to change.'),
      effect,
      severity: choice(['error', 'warning']).optional(),
      reason: text.optional().describe('Shown with the finding.'),
      ...matcherShape,
    })
    .transform(({ id, effect, severity, reason, ...matcher }, context): PolicyEntry => {
      if (picksSomething(matcher)) return { id, effect, severity, reason, matcher };
      if (matcher.unless || !knownIds.includes(id)) {
        const other = matcher.unless ? '' : ` Or name a built-in entry to change. ${suggest(id, knownIds)}`;
        context.addIssue({
          code: 'custom',
          message: `This entry matches nothing. ${MATCHES_NOTHING}${other}`,
        });
      }
      return { id, effect, severity, reason, matcher: null };
    });

export const policySchema = (inheritedIds: string[]) =>
  z.strictObject({
    default: effect.optional().describe('The decision for a tool that no entry and no reader knows.'),
    entries: z.array(entrySchema([...BUILT_IN_ENTRY_IDS, ...inheritedIds])).optional(),
  });
