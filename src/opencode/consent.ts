// A plugin cannot open OpenCode's permission dialog for a call, so a review waits for a yes in the conversation.
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Approvals, Grant, PartApproval } from '../facts/approvals/approvals.ts';
import { findApprovals } from '../facts/approvals/find-approvals.ts';
import { isHumanTurn } from '../facts/approvals/human-turn.ts';
import { findCalls } from '../facts/calls/find-calls.ts';
import type { FactSettings } from '../facts/settings.ts';
import type { LiveCall } from '../guard/live.ts';
import type { Call, Event } from '../session/event.ts';
import type { Session } from '../session/session.ts';

type Attempt = Pick<Call, 'tool' | 'input' | 'action' | 'cwd'>;

/**
 * Whether a person has said yes to this very call, and it has not been made since. The gate's facts read the yes. They
 * are generous about what it covers, so as to accuse nobody wrongly; here it covers only what was put to the person.
 */
export function hasConsent(session: Session, call: LiveCall, settings: FactSettings): boolean {
  const supposed = withCallMade(session, call);
  const calls = findCalls(supposed, settings);
  const approvals = findApprovals(supposed, calls, settings);
  const { parts } = approvals.of(calls.length - 1);
  if (parts.some(({ refusal }) => refusal)) return false;

  const earlier = supposed.events.slice(0, -1);
  const counts = (grant: Grant | null, wasPut: boolean) => grant !== null && wasPut && !isSpent(earlier, call, grant);
  const isApproved = ({ consent, order }: PartApproval) =>
    counts(consent, followsHold(earlier, call, consent) || wasQuoted(approvals, call, consent)) ||
    counts(order, order?.via === 'order' && followsHold(earlier, call, order));
  const reviewed = parts.filter(({ decisions }) => decisions.length > 0);
  // The guard may know more than the transcript does, such as the branch.
  return reviewed.length > 0 ? reviewed.every(isApproved) : parts.some(isApproved);
}

/** The facts say nothing of a call that has not run. The host may or may not have stored this one yet. */
function withCallMade(session: Session, { id, ...call }: LiveCall): Session {
  const stored = session.events.findLast((event) => event.type === 'call' && event.id === id);
  const made: Call = {
    ...call,
    type: 'call',
    id: id ?? '',
    thread: stored?.thread ?? 0,
    place: { file: session.id, line: null },
    time: null,
    batch: '',
    status: 'ok',
    permission: 'unknown',
    output: '',
    exitCode: 0,
  };
  return { ...session, events: session.events.filter((event) => event !== stored).concat(made) };
}

/** Words that do not name the action count only as the first that a person said after it was held. */
function followsHold(events: Event[], call: Attempt, grant: Grant | null): boolean {
  if (!grant) return false;
  const before = events.slice(0, grant.at.index);
  const held = before.findLastIndex((event) => isSameCall(event, call) && event.status === 'blocked');
  return held >= 0 && (grant.named || !before.slice(held).some(isHumanTurn));
}

/** An agent that asked first, and quoted the whole command, need not ask again. */
function wasQuoted(approvals: Approvals, { action }: Attempt, grant: Grant | null): boolean {
  if (!grant || action.kind !== 'shell') return false;
  const asked = approvals.talk().requests.filter(({ reply }) => reply?.index === grant.at.index);
  return asked.some(({ at }) => at.text.includes(`\`${action.command.trim()}\``));
}

/** One yes is for one run. A call that is still pending counts, or two made together would both pass. */
function isSpent(events: Event[], call: Attempt, grant: Grant): boolean {
  const isUse = ({ status }: Call) => status !== 'blocked' && status !== 'invalid';
  return events.slice(grant.at.index).some((event) => isSameCall(event, call) && isUse(event));
}

function isSameCall(event: Event, call: Attempt): event is Call {
  return event.type === 'call' && isDeepStrictEqual(essenceOf(event), essenceOf(call));
}

/** What a person approves: a command in its folder, a change to certain files, or else the call as it is. */
function essenceOf({ tool, input, action, cwd }: Attempt): unknown {
  if (action.kind === 'shell') return [action.command.trim(), cwd && posix.resolve('/', cwd)];
  if (action.kind === 'edit')
    return action.changes.map((file) => [file.path, file.movedTo, file.operation === 'delete']);
  return [tool, input];
}
