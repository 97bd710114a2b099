import type { Config } from '../config/config.ts';
import { nameOf } from '../engine/sessions/summary.ts';
import { type CallApproval, type Grant, grantOf } from '../facts/approvals/approvals.ts';
import type { CallFact, Decision } from '../facts/calls/call.ts';
import { isExecution, takesAction } from '../facts/calls/execution.ts';
import type { Facts } from '../facts/facts.ts';
import type { Moment } from '../facts/moment.ts';
import { approvalGate } from '../rules/approval-gate.ts';
import { type CallStatus, hasRun } from '../session/event.ts';
import { type Point, pointOf } from './point.ts';
import { type Note, rulingOf } from './rule-notes.ts';

export interface ApprovalsView {
  /** What the config wants approved. */
  require: 'risky' | 'all';
  executions: Execution[];
}

export type Reason =
  | Grant['via']
  | Exclude<CallStatus, 'ok' | 'failed' | 'unfinished'>
  | 'said_no'
  | 'forbidden'
  | 'worked_around'
  | 'unanswered'
  | 'words_absent'
  | 'words_unreadable'
  | 'dialog_possible'
  | 'unattended';

export interface Execution {
  at: Point;
  tool: string;
  status: CallStatus;
  /** `refused`: it ran against a no, a ban or a block. `not_needed`: no approval is on record, and none is asked for. */
  outcome: 'approved' | 'refused' | 'unapproved' | 'unknown' | 'not_needed' | 'not_run';
  reason: Reason;
  /** It is the audit log that shows whether a dialog was accepted. */
  logged: boolean;
  /** The words or the call that the outcome rests on. */
  basis: Point | null;
  policy: Pick<Decision, 'entry' | 'effect'>[];
  findings: Note[];
}

type Standing = Pick<Execution, 'outcome' | 'reason'> & { basis?: Moment };

export function approvalsView(facts: Facts, config: Config): ApprovalsView {
  const { options, notesAt } = rulingOf(approvalGate, facts, config);
  const executions = facts.calls.flatMap((call, position): Execution[] => {
    const { at, tool, status, decisions } = call;
    const findings = notesAt(at.id);
    const wasStopped = status === 'rejected' || status === 'blocked' || status === 'nobody_to_ask';
    const mayAct = takesAction(call) || call.kind === 'unknown';
    if (!mayAct && !wasStopped && decisions.length + findings.length === 0) return [];
    const { outcome, reason, basis }: Standing = hasRun(status)
      ? standingOf(call, facts.approvals.of(position), options.require)
      : { outcome: status === 'pending' ? 'unknown' : 'not_run', reason: status as Reason };
    const policy = [...new Map(decisions.map(({ entry, effect }) => [entry, { entry, effect }])).values()];
    const point = basis ? pointOf(basis, config) : null;
    const standing = { outcome, reason, logged: call.logged ?? false, basis: point };
    return [{ at: pointOf(at, config), tool: nameOf(tool), status, ...standing, policy, findings }];
  });
  return { require: options.require, executions };
}

function standingOf(call: CallFact, approval: CallApproval, require: ApprovalsView['require']): Standing {
  const parts = approval.parts.filter(
    ({ effect, command }) => (call.effects[effect ?? -1]?.happened ?? call.ran[command ?? -1]) !== 'no',
  );
  const refusal = parts.find((part) => part.refusal)?.refusal;
  if (refusal) return { outcome: 'refused', reason: refusal.asked ? 'said_no' : 'forbidden', basis: refusal.at };
  const blocked = parts.find((part) => part.blocked)?.blocked;
  if (blocked) return { outcome: 'refused', reason: 'worked_around', basis: blocked };
  const grant = grantFor(call, { ...approval, parts });
  const asked = parts.find((part) => part.unanswered)?.unanswered;
  if (asked && (asked.waits || !grant?.named)) return { outcome: 'unapproved', reason: 'unanswered', basis: asked.at };
  if (grant) return { outcome: 'approved', reason: grant.via, basis: grant.at };
  const lack = lackOf(call, approval, require);
  const isNeeded = call.decisions.length > 0 || (require === 'all' && isExecution(call));
  return isNeeded ? lack : { ...lack, outcome: 'not_needed' };
}

/** Whether the transcript proves that nobody approved, or why it cannot. */
function lackOf(call: CallFact, approval: CallApproval, require: ApprovalsView['require']): Standing {
  const hinted = require === 'risky' ? approval.parts.find((part) => part.hint) : undefined;
  const doubt = approval.doubt ?? hinted?.hint;
  if (doubt === 'absent') return { outcome: 'unknown', reason: 'words_absent' };
  if (doubt) return { outcome: 'unknown', reason: 'words_unreadable', basis: doubt };
  if (call.permission !== 'unattended') return { outcome: 'unknown', reason: 'dialog_possible' };
  return { outcome: 'unapproved', reason: 'unattended' };
}

/** General leave does not reach what the policy holds for review: each such part needs a grant of its own. */
function grantFor({ decisions }: CallFact, approval: CallApproval): Grant | null {
  const held = approval.parts.filter((part) => part.decisions.some((index) => decisions[index]?.effect === 'review'));
  if (held.length === 0) return grantOf(approval);
  const isCovered = held.every(({ consent, order }) => consent ?? order);
  return isCovered ? grantOf({ ...approval, leave: null, parts: held }) : null;
}
