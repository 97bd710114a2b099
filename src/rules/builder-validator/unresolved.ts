import type { Facts } from '../../facts/facts.ts';
import { saysDone } from '../../facts/language/says-done.ts';
import { hasCue } from '../../facts/wording/cues.ts';
import type { Finding } from '../rule.ts';
import type { Kind } from './findings.ts';
import type { RoleOf } from './roles.ts';

/** Only the agent's last word before a person speaks counts: by then they have been told, rightly or wrongly. */
export function unresolved({ delegations, humanTurns, messages }: Facts, roleOf: RoleOf): Finding<Kind>[] {
  const validations = delegations.filter(({ agent }) => roleOf(agent) === 'validator');
  const last = validations.at(-1);
  const report = validations
    .filter(({ batch }) => batch === last?.batch)
    .map((each) => each.report())
    .findLast((each) => each?.verdict === 'issues');
  if (!report) return [];
  const start = report.at.index;
  const end = humanTurns.find(({ at }) => at.index > start)?.at.index ?? Number.POSITIVE_INFINITY;
  const message = messages.findLast(({ thread, index }) => thread === 0 && index > start && index < end);
  if (!message || !hasCue(message, 'done')) return [];
  const text = saysDone(message.text) ?? message.text;
  return [
    {
      kind: 'unresolved',
      message: 'The last validation reported issues, and the agent then said that the work is done.',
      anchor: message,
      evidence: [
        { label: 'reported', at: report.at },
        { label: 'claim', at: { place: message.place, text }, of: message },
      ],
    },
  ];
}
