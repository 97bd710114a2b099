import type { CallFact } from '../../facts/calls/call.ts';
import type { LiveCall } from '../live.ts';
import type { CallPolicy, Demands } from './call-policy.ts';
import type { Objection } from './objections.ts';

/** A line that was not read in full may hold anything that is forbidden, so a person has to look at it. */
export function unread({ action }: LiveCall, call: CallFact, { facts }: CallPolicy, demands: Demands): Objection[] {
  if (call.analysed || action.kind !== 'shell') return [];
  const denials = demands.levels['policy/denied'] ? facts.policy.entries.filter(({ effect }) => effect === 'deny') : [];
  const rules = demands.forbidden.filter(({ id }) => demands.levels[`${id}/forbidden`] === 'error');
  if (!demands.levels['policy/denied'] && rules.length === 0) return [];
  // No PowerShell counts as read in full, and to ask about all of it would teach people to say yes.
  if (action.dialect === 'powershell' && call.commands.length > 0) {
    const lines = action.command.split(/[\n;]/).map((line) => line.trim());
    const patterns = [...denials, ...rules].flatMap(({ matcher }) => matcher?.command ?? []);
    if (!patterns.some((pattern) => lines.some((line) => pattern.test(line)))) return [];
  }
  const reason =
    'The line could not be read in full, so the policy cannot vouch for it. If its quotes or brackets do not match, correct them.';
  return [{ effect: 'review', ground: 'guard/unread', subject: action.command, reason }];
}
