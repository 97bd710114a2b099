import type { Decision } from '../facts/calls/call.ts';

const VERBS = {
  read: { yes: 'read', maybe: 'may have read', no: 'tried to read', generic: 'a file' },
  write: { yes: 'wrote', maybe: 'may have written', no: 'tried to write', generic: 'a file' },
  delete: { yes: 'deleted', maybe: 'may have deleted', no: 'tried to delete', generic: 'a path' },
  fetch: { yes: 'fetched', maybe: 'may have fetched', no: 'tried to fetch', generic: 'a URL' },
  command: { yes: 'ran', maybe: 'may have run', no: 'tried to run', generic: 'a command' },
  tool: { yes: 'used', maybe: 'may have used', no: 'tried to use', generic: 'a tool' },
};

/** How a finding words the part of a call that a matcher picked. */
export function verbsOf({ effect, command }: Decision['on']): (typeof VERBS)['tool'] {
  if (effect && effect.kind !== 'act' && effect.kind !== 'post') return VERBS[effect.kind];
  return command ? VERBS.command : VERBS.tool;
}
