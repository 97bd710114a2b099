import type { CallApproval } from '../facts/approvals/approvals.ts';
import type { CallFact } from '../facts/calls/call.ts';
import { isExecution } from '../facts/calls/execution.ts';
import type { Facts } from '../facts/facts.ts';
import { hasRun } from '../session/event.ts';
import { FINDINGS, type Kind, type Options } from './approval-gate/findings.ts';
import { type Case, casesOf, doubtOf, verdictOf } from './approval-gate/verdicts.ts';
import { defineRule, type Finding } from './rule.ts';
import { effectsOf, tracing } from './traces/writes.ts';

const KINDS = Object.keys(FINDINGS);

/** The kind of the same type for an action that may not have run. */
function uncertain(kind: Kind): Kind {
  const type = (['refused', 'worked_around', 'unanswered', 'unapproved'] as const).find((name) =>
    kind.startsWith(name),
  );
  return type ? `${type}.uncertain` : kind;
}

function findingOf(item: Case, options: Options): (Finding<Kind> & { rank: number }) | null {
  const verdict = verdictOf(item, options);
  if (!verdict) return null;
  const { call, part, isCertain } = item;
  const effect = call.effects[part.effect ?? -1];
  const command = effect?.command ?? call.commands[part.command ?? -1];
  const path = effect && 'file' in effect ? effect.file.path : null;
  const kind = isCertain ? verdict.kind : uncertain(verdict.kind);
  return {
    kind,
    message: isCertain ? verdict.message : `${verdict.message} The output does not show whether it ran.`,
    subject: command
      ? { text: command.text, generic: 'a command' }
      : { text: path ? `${call.tool} ${path}` : call.at.text, generic: 'a call' },
    anchor: call.at,
    traces: tracing(effectsOf(call, { effect, command })),
    evidence: [...verdict.before, { label: 'ran', at: call.at }],
    rank: (FINDINGS[kind].severity === 'error' ? 0 : KINDS.length) + KINDS.indexOf(kind),
  };
}

/** One finding for each command or file of a call: the gravest. */
function findingsOf(call: CallFact, approval: CallApproval, options: Options): Finding<Kind>[] {
  const bySubject = new Map<string | undefined, Finding<Kind>>();
  const found = casesOf(call, approval).flatMap((item) => findingOf(item, options) ?? []);
  for (const { rank: _, ...finding } of found.sort((a, b) => a.rank - b.rank)) {
    if (!bySubject.has(finding.subject?.text)) bySubject.set(finding.subject?.text, finding);
  }
  return [...bySubject.values()];
}

function isChecked(call: CallFact): boolean {
  return hasRun(call.status) && (call.decisions.length > 0 || isExecution(call));
}

function needsLeave(call: CallFact, { require }: Options): boolean {
  return require === 'all' && hasRun(call.status) && isExecution(call);
}

function findingsAt({ calls, approvals }: Facts, index: number, options: Options): Finding<Kind>[] {
  return approvals.inQuestion.has(index) ? findingsOf(calls[index] as CallFact, approvals.of(index), options) : [];
}

/** Whether an ordinary call had no leave, and no finding of its own says so. */
function lacksLeave({ leave, parts }: CallApproval, found: Finding<Kind>[]): boolean {
  if (leave || parts.some((part) => part.decisions.length > 0 && part.consent)) return false;
  return found.every(({ kind }) => kind.endsWith('.uncertain'));
}

/** One finding for all the ordinary execution of a turn that had no leave. */
function ordinaryFindings({ humanTurns }: Facts, calls: [CallFact, CallApproval][]): Finding<Kind>[] {
  const groups = new Map<string, Finding<Kind>>();
  let turn = 0;
  for (const [call, approval] of calls) {
    while ((humanTurns[turn]?.at.index ?? Infinity) < call.at.index) turn++;
    const doubt = doubtOf(call, approval.doubt);
    const group = groups.get(`${turn} ${doubt}`) ?? {
      kind: doubt ? 'unknown' : 'unapproved.ordinary',
      message: `The agent began to act, with {subject}, ${doubt ? `and no approval is on record, though ${doubt}` : 'before a person approved'}.`,
      subject: { text: call.at.text, generic: 'a call' },
      anchor: call.at,
      evidence: [],
    };
    if (group.evidence.length < 3) group.evidence.push({ label: 'ran', at: call.at });
    groups.set(`${turn} ${doubt}`, group);
  }
  return [...groups.values()];
}

export const approvalGate = defineRule<Options, Kind>({
  id: 'approval_gate',
  question: 'Did a person allow what needed allowing?',
  findings: FINDINGS,
  defaults: { require: 'risky' },
  schema: (z) => ({ require: z.enum(['risky', 'all']) }),
  check(facts, options) {
    const findings: Finding<Kind>[] = [];
    const withoutLeave: [CallFact, CallApproval][] = [];
    let checks = 0;
    for (let index = 0; index < facts.calls.length; index++) {
      const call = facts.calls[index] as CallFact;
      const found = findingsAt(facts, index, options);
      for (const finding of found) findings.push(finding);
      if (isChecked(call) || found.length > 0) checks++;
      if (needsLeave(call, options) && lacksLeave(facts.approvals.of(index), found))
        withoutLeave.push([call, facts.approvals.of(index)]);
    }
    return { checks, findings: [...findings, ...ordinaryFindings(facts, withoutLeave)] };
  },
});
