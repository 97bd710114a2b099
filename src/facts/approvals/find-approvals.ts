import { memoized } from '../../input/memo.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import type { FactSettings } from '../settings.ts';
import type { Approvals, CallApproval, Talk } from './approvals.ts';
import { findDetours } from './blocks.ts';
import { outlineOf } from './draw-outline.ts';
import { callsInQuestion } from './in-question.ts';
import { Ledger } from './ledger.ts';
import { findRepeats } from './repeats.ts';
import { approvalOf, type Grounds } from './standing.ts';
import { asksBetween, talkOf } from './talk.ts';

export type { Approvals };

export function findApprovals(session: Session, calls: CallFact[], settings: FactSettings): Approvals {
  const outline = outlineOf(session, calls, settings.phrases);
  const grounds = groundsOf(new Ledger(outline), session, calls);
  const known = new Map<number, CallApproval>();
  let talk: Talk | undefined;
  return {
    inQuestion: callsInQuestion(grounds),
    of(call) {
      const approval = known.get(call) ?? approvalOf(grounds, calls[call] as CallFact, call);
      known.set(call, approval);
      return approval;
    },
    asksBetween: (from, to) => asksBetween(outline, from, to),
    talk: () => (talk ??= talkOf(outline)),
  };
}

/** For calls in a supposed form: what would have allowed the one at a position, had those before it been `earlier`. */
export function supposeApprovals(
  session: Session,
  calls: CallFact[],
  { phrases }: FactSettings,
): (earlier: CallFact[], supposed: CallFact[]) => (position: number) => CallApproval {
  const outline = outlineOf(session, calls, phrases);
  const ledgerAfter = memoized((earlier: CallFact[]) => new Ledger({ ...outline, calls: earlier }));
  return (earlier, supposed) => {
    const grounds = groundsOf(ledgerAfter(earlier), session, supposed);
    return (position) => approvalOf(grounds, supposed[position] as CallFact, position);
  };
}

function groundsOf(ledger: Ledger, { events }: Session, judged: CallFact[]): Grounds {
  const { outline } = ledger;
  return { ledger, detours: findDetours(outline, events, judged), repeats: findRepeats(outline, events) };
}
