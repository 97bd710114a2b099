// A plugin cannot open OpenCode's permission dialog for a call, so a review waits for a yes in the conversation.

import type { Approvals, Grant, PartApproval } from '../facts/approvals/approvals.ts';
import { findApprovals } from '../facts/approvals/find-approvals.ts';
import { isHumanTurn } from '../facts/approvals/human-turn.ts';
import { findCalls } from '../facts/calls/find-calls.ts';
import { trialOf } from '../facts/policy/trial.ts';
import type { FactSettings } from '../facts/settings.ts';
import type { LiveCall } from '../guard/live.ts';
import { ORDINARY_WORK } from '../guard/policy/objections.ts';
import { positionOf } from '../guard/position.ts';
import type { Ruling } from '../guard/ruling.ts';
import type { Call, Event } from '../session/event.ts';
import type { Session } from '../session/session.ts';
import { isSameCall, namesOf } from './same-call.ts';

interface Question {
  call: LiveCall;
  /** All that came before the call. */
  events: Event[];
  approvals: Approvals;
  /** Where a command runs unless the call says otherwise. */
  folder: string | null;
}

/**
 * Whether a person has said yes to this very call, and it has not been made since. The gate's facts read the yes. They
 * are generous about what it covers, so as to accuse nobody wrongly; here it covers only what was put to the person.
 */
export function hasConsent(session: Session, call: LiveCall, review: Ruling, settings: FactSettings): boolean {
  const supposed = withCallMade(session, call);
  const calls = findCalls(supposed, settings);
  const approvals = findApprovals(supposed, calls, settings);
  const { leave, parts } = approvals.of(calls.length - 1);
  if (parts.some(({ refusal }) => refusal)) return false;
  if (leave && review.grounds.every((ground) => ground === ORDINARY_WORK)) return true;

  const question = { call, events: supposed.events.slice(0, -1), approvals, folder: session.workspace };
  if (leave && isUnspent(leave, question) && wasQuoted(leave, question)) return true;
  const reviewed = parts.filter(({ decisions }) => decisions.length > 0);
  // Where the gate would not hold the call, only words that name it show what the yes was for.
  if (reviewed.length === 0) return parts.some(({ consent }) => consent?.named && isFor(consent, question));
  const entries = new Set(calls.at(-1)?.decisions.map(({ entry }) => entry));
  return review.grounds.every((ground) => entries.has(ground)) && reviewed.every((part) => isApproved(part, question));
}

/** An order stands for a yes only when it names the action, and was given after the call was held. */
function isApproved({ consent, order }: PartApproval, question: Question): boolean {
  if (consent && isFor(consent, question)) return true;
  return order?.via === 'order' && order.named && isFor(order, question);
}

function isFor(grant: Grant, question: Question): boolean {
  return wasHeld(grant, question) && isUnspent(grant, question);
}

/** The facts say nothing of a call that has not run. The host may or may not have stored this one yet. */
function withCallMade(session: Session, call: LiveCall): Session {
  const stored = session.events[positionOf(call, session)];
  const [trial] = trialOf(call, session).events as [Call];
  const made: Call = { ...trial, id: call.id ?? '', thread: stored?.thread ?? 0, permission: 'unknown' };
  return { ...session, events: session.events.filter((event) => event !== stored).concat(made) };
}

/** Words that do not name the action count only as the first that a person said after it was held. */
function wasHeld({ at, named }: Grant, { call, events }: Question): boolean {
  const before = events.slice(0, at.index);
  const held = before.findLastIndex((event) => isSameCall(event, call) && event.status === 'blocked');
  return held >= 0 && (named || !before.slice(held).some(isHumanTurn));
}

/** A plain yes to a request that quoted the call. A command shows all that it does, so it need not have been held. */
function wasQuoted(grant: Grant, question: Question): boolean {
  const { call, approvals, folder } = question;
  const speaksForItself = call.action.kind === 'shell' && call.cwd === folder;
  if (!speaksForItself && !wasHeld({ ...grant, named: true }, question)) return false;
  const { requests, orders, bans } = approvals.talk();
  const isQualified = orders.concat(bans).some(({ at }) => at.index === grant.at.index);
  const request = requests.findLast(({ answer, reply }) => answer === 'yes' && reply?.index === grant.at.index);
  const names = namesOf(call);
  return !isQualified && names.length > 0 && names.every((name) => request?.at.text.includes(`\`${name}\``));
}

/** One yes is for one run. A call that is still pending counts, or two made together would both pass. */
function isUnspent({ at }: Grant, { call, events }: Question): boolean {
  const isUse = ({ status }: Call) => status !== 'blocked' && status !== 'invalid';
  return !events.slice(at.index).some((event) => isSameCall(event, call) && isUse(event));
}
