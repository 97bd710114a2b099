import type * as z from 'zod';
import type { UndecidedCall } from '../../facts/policy/match.ts';
import type { PolicyEntry } from '../../facts/policy/policy.ts';
import { toolNamesOf } from '../../facts/policy/tool-names.ts';
import { globPattern, type Pattern } from '../../input/pattern.ts';
import type { toolsSchema } from './toolkit-schema.ts';

/** What other hosts call the tools, so that a policy written for one holds under all. */
const SYNONYMS = new Map(
  Object.entries({
    bash: ['run_shell_command'],
    read: ['read_file', 'read_many_files', 'view'],
    write: ['write_file', 'create'],
    edit: ['replace'],
    grep: ['grep_search', 'rg'],
    '{list,ls}': ['list_directory'],
    webfetch: ['web_fetch'],
    websearch: ['web_search', 'google_web_search'],
  }).flatMap(([common, names]) => names.map((name) => [name, common])),
);

/** These only keep the agent's own books, or speak to the person. */
const BOOKKEEPING = new Set<UndecidedCall['kind']>(['internal', 'todos', 'ask', 'plan']);

export function toolPattern(names: string[]): Pattern {
  return globPattern(names.concat(names.flatMap((name) => SYNONYMS.get(name.toLowerCase()) ?? [])), {
    ignoreCase: true,
  });
}

/** The first list that names a tool decides: blocked, review, allowed, and then the default. */
export function toolEntries(policies: z.output<typeof toolsSchema>): PolicyEntry[] {
  const { blockedTools, reviewTools, allowedTools, defaultEffect } = policies;
  const listed = toolPattern([...blockedTools, ...reviewTools, ...allowedTools.filter((name) => name !== '*')]);
  const entries: PolicyEntry[] = [
    {
      id: 'unlisted-tools',
      effect: defaultEffect,
      reason: 'The imported policy does not list this tool.',
      matcher: {},
      only: (_, call) => !BOOKKEEPING.has(call.kind) && !toolNamesOf(call).some((name) => listed.test(name)),
    },
  ];
  if (blockedTools.length > 0) {
    const reason = 'The imported policy blocks this tool.';
    entries.push({ id: 'blocked-tools', effect: 'deny', reason, matcher: { tool: toolPattern(blockedTools) } });
  }
  if (reviewTools.length > 0) {
    const reason = 'The imported policy asks for a review of this tool.';
    entries.push({ id: 'review-tools', effect: 'review', reason, matcher: { tool: toolPattern(reviewTools) } });
  }
  // The stock policies review every command and edit, so an error here would fail each headless session.
  return entries.map((entry) => (entry.effect === 'review' ? { ...entry, severity: 'warning' } : entry));
}
