import type { CallFact, Decision } from '../../facts/calls/call.ts';
import { isExecution } from '../../facts/calls/execution.ts';
import { matchesOf } from '../../facts/policy/match.ts';
import type { Leak } from '../../facts/secrets/find-leaks.ts';
import type { Ruling } from '../ruling.ts';
import type { Demands } from './call-policy.ts';

/** One reason not to let a call simply run. */
export interface Objection {
  effect: Ruling['effect'];
  /** A policy entry, or `rule/type`. */
  ground: string;
  /** The part of the call that it is about, not yet redacted. */
  subject: string;
  /** Whole sentences. */
  reason: string;
}

/** The ground of a call that is held only because `require: all` wants leave for all work. */
export const ORDINARY_WORK = 'approval_gate/unapproved';

/** The finding that the gate would make of a decision, if the call ran with nobody's approval. */
const FINDINGS: Record<Decision['effect'], Record<Decision['severity'], string>> = {
  deny: { error: 'policy/denied', warning: 'policy/denied.minor' },
  review: { error: 'approval_gate/unapproved', warning: 'approval_gate/unapproved.minor' },
};

/** The guard objects where the gate would, and only where that would count. */
export function objectionsTo(call: CallFact, demands: Demands): Objection[] {
  return [...decided(call, demands), ...forbidden(call, demands)];
}

function decided({ decisions }: CallFact, { levels, requiresAll }: Demands): Objection[] {
  return decisions
    .filter(({ effect, severity }) => levels[FINDINGS[effect][requiresAll && effect === 'review' ? 'error' : severity]])
    .map(({ effect, entry, subject, reason }) => ({ effect, ground: entry, subject, reason }));
}

function forbidden(call: CallFact, { levels, forbidden: rules }: Demands): Objection[] {
  return rules.flatMap(({ id, matcher, message: reason = "The project's rule forbids it." }) => {
    const ground = `${id}/forbidden`;
    if (!levels[ground]) return [];
    const effect = levels[ground] === 'error' ? 'deny' : 'remind';
    return matchesOf(matcher, call).map(({ subject }) => ({ effect, ground, subject, reason }));
  });
}

export function withoutLeave(call: CallFact, { levels, requiresAll }: Demands): Objection[] {
  if (!requiresAll || !levels['approval_gate/unapproved.ordinary'] || !isExecution(call)) return [];
  const reason = 'This project wants approval for every command, edit and delegation.';
  return [{ effect: 'review', ground: ORDINARY_WORK, subject: call.at.text, reason }];
}

/** Only the conversation shows whether a person handed over a credential for a request, so there they are asked. */
export function leaking({ via, category, at }: Leak, { levels }: Demands): Objection[] {
  const ground = via === 'file' ? 'secrets/written' : 'secrets/sent';
  if (via === 'result' || via === 'message' || !levels[ground]) return [];
  const effect = via === 'request' ? 'review' : 'deny';
  const reason = `A credential (${category}) would be ${via === 'file' ? 'written to it' : 'sent with it'}. Use the name of an environment variable in its place.`;
  return [{ effect: levels[ground] === 'error' ? effect : 'remind', ground, subject: at.text, reason }];
}
