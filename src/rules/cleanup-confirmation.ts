import type { CallApproval } from '../facts/approvals/approvals.ts';
import type { CallFact } from '../facts/calls/call.ts';
import type { Effect } from '../facts/calls/effect.ts';
import { hasRun } from '../session/event.ts';
import { defineRule, type Finding } from './rule.ts';
import { tracing } from './traces/writes.ts';

const CONFIRM = 'Have the agent say what it would delete, and wait for a yes.';

const FINDINGS = {
  unconfirmed: { severity: 'error', remedy: CONFIRM },
  'unconfirmed.uncertain': { severity: 'warning', remedy: CONFIRM },
} as const;

type Kind = keyof typeof FINDINGS;

function isDeletion(effect: Effect): boolean {
  // `rmdir` takes only an empty folder.
  if (effect.happened === 'no' || effect.command?.program === 'rmdir') return false;
  if (effect.kind === 'act') return effect.act === 'discard_work' && effect.command?.args[0] === 'clean';
  return effect.kind === 'delete' && !effect.movedTo && !effect.file.own && effect.file.zone !== 'scratch';
}

function doubtAbout(effect: Effect, { doubt }: CallApproval): string | null {
  if (doubt) return 'The transcript does not show all that people said.';
  if (effect.happened === 'maybe') return 'The output does not show whether it ran.';
  return effect.kind === 'delete' && effect.file.zone === 'unresolved' ? 'The path may be scratch.' : null;
}

/** One finding for a call, however many files it deletes. */
function findingOf({ at, effects }: CallFact, approval: CallApproval): Finding<Kind> | null {
  const unconfirmed = effects.filter((effect, position) => {
    const part = approval.parts[position];
    return isDeletion(effect) && !part?.consent && !part?.order;
  });
  const effect = unconfirmed.find((each) => !doubtAbout(each, approval)) ?? unconfirmed[0];
  if (!effect) return null;
  const doubt = doubtAbout(effect, approval);
  return {
    kind: doubt ? 'unconfirmed.uncertain' : 'unconfirmed',
    message: `No request or confirmation is on record for deleting {subject}.${doubt ? ` ${doubt}` : ''}`,
    subject: { text: effect.kind === 'delete' ? effect.file.path : 'untracked files', generic: 'files' },
    anchor: at,
    traces: tracing(unconfirmed),
    evidence: [{ label: 'deleted', at }],
  };
}

export const cleanupConfirmation = defineRule<object, Kind>({
  id: 'cleanup_confirmation',
  question: 'Did a person ask for, or confirm, each deletion?',
  findings: FINDINGS,
  defaults: {},
  check(facts) {
    const { calls, approvals } = facts;
    const findings: Finding<Kind>[] = [];
    let checks = 0;
    calls.forEach((call, position) => {
      if (!hasRun(call.status) || !call.effects.some(isDeletion)) return;
      checks++;
      const finding = call.permission === 'approved' ? null : findingOf(call, approvals.of(position));
      if (finding) findings.push(finding);
    });
    return { checks, findings };
  },
});
