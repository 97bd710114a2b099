import type { CallFact } from '../calls/call.ts';

const NAMES_BY_KIND: Record<CallFact['kind'], readonly string[]> = {
  shell: ['bash', 'shell'],
  read: ['read'],
  search: ['search'],
  edit: ['edit', 'write'],
  fetch: ['webfetch', 'fetch'],
  todos: ['todowrite'],
  ask: ['question'],
  plan: ['plan'],
  delegate: ['task'],
  post: ['post'],
  internal: [],
  unknown: [],
};

/** Each host has its own names for the three ways to search. */
const SEARCHES = Object.entries({ glob: /glob|find/i, grep: /grep|^rg$|content/i, list: /^ls$|list/i });

/** The names that mean the same tool under every host. */
export const COMMON_TOOL_NAMES: readonly string[] = [
  ...Object.values(NAMES_BY_KIND).flat(),
  ...SEARCHES.map(([name]) => name),
];

/** The host's own name for a call's tool, then its common names. */
export function toolNamesOf({ tool, kind, effects }: Pick<CallFact, 'tool' | 'kind' | 'effects'>): string[] {
  if (kind === 'search') return [tool, 'search', ...SEARCHES.flatMap(([name, sign]) => (sign.test(tool) ? name : []))];
  if (kind !== 'edit') return [tool, ...NAMES_BY_KIND[kind]];
  const own = tool.toLowerCase();
  if (NAMES_BY_KIND.edit.includes(own)) return [tool, own];
  const writesWholeFile = own.includes('write') || effects.some((effect) => effect.kind === 'write' && effect.created);
  return [tool, writesWholeFile ? 'write' : 'edit'];
}
