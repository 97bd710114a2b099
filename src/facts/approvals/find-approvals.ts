import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import type { FactSettings } from '../settings.ts';
import type { Approvals, CallApproval, Talk } from './approvals.ts';
import { findDetours } from './blocks.ts';
import { callsInQuestion } from './in-question.ts';
import { Ledger } from './ledger.ts';
import { outlineOf } from './outline.ts';
import { findRepeats } from './repeats.ts';
import { approvalOf, type Grounds } from './standing.ts';
import { asksBetween, talkOf } from './talk.ts';

export type { Approvals };

export function findApprovals(session: Session, calls: CallFact[], settings: FactSettings): Approvals {
  const grounds = groundsOf(session, calls, calls, settings);
  const { outline } = grounds.ledger;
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

/** What would have allowed each call in its supposed form, had those before it been as they were. */
export function supposeApprovals(
  session: Session,
  calls: CallFact[],
  supposed: CallFact[],
  settings: FactSettings,
): CallApproval[] {
  const grounds = groundsOf(session, calls, supposed, settings);
  return supposed.map((call, position) => approvalOf(grounds, call, position));
}

function groundsOf(session: Session, calls: CallFact[], judged: CallFact[], { phrases }: FactSettings): Grounds {
  const outline = outlineOf(session, calls, phrases);
  return {
    ledger: new Ledger(outline),
    detours: findDetours(outline, session.events, judged),
    repeats: findRepeats(outline, session.events),
  };
}
