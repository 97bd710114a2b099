import type { CallFact } from '../calls/call.ts';
import { type Moment, quoting } from '../moment.ts';
import { latestAt, searchBack } from '../timeline.ts';
import type { CallApproval, Grant } from './approvals.ts';
import type { Outline, Scene, Step } from './outline.ts';
import { ordersAreConsent, yesesOf } from './yeses.ts';

/** What allows ordinary execution, and what may have, for the call at a position. */
export interface Leave {
  of(call: CallFact, position: number): Grant | null;
  doubtOf(call: CallFact, position: number): CallApproval['doubt'];
  /** Whether a person said something that cannot be read, between two positions in the session's events. */
  isUnreadBetween(since: number, until: number): boolean;
}

const LONGEST_DOUBT = 200;

export function findLeave(outline: Outline): Leave {
  const { steps, scenes } = outline;
  const latestYes = searchBack(steps, yesIn);
  const latestConsent = searchBack(steps, consentIn);
  const latestBlanket = searchBack(steps, blanketLeaveIn);
  const latestUnclear = searchBack(steps, unclearReplyIn);
  const latestUnread = searchBack(steps, unreadIn);
  const inherited = inheritance(outline, leaveOf);

  function leaveOf({ at, permission }: CallFact, position: number): Grant | null {
    if (permission === 'approved') return { via: 'dialog', at, named: true };
    const { leaveSince } = scenes[position] as Scene;
    const given = inherited(at) ?? latestYes(leaveSince, at.index) ?? latestConsent(leaveSince, at.index);
    return given ?? (latestBlanket(-1, at.index) || null);
  }

  return {
    of: leaveOf,
    doubtOf({ at }, position) {
      // An unread reply matters for its own turn, and unread words, which may hold an order, from then on.
      const unclear = latestUnclear((scenes[position] as Scene).turnSince, at.index);
      const unread = unclear ? undefined : latestUnread(-1, at.index);
      if (unread) return unread.text ? quoting(unread, unread.text.slice(0, LONGEST_DOUBT)) : 'absent';
      return unclear ?? (outline.isPartial ? 'absent' : null);
    },
    isUnreadBetween: (since, until) => (latestUnread(since, until)?.index ?? -1) > since,
  };
}

/** What a subagent's thread has inherited by the time of a call. Each delegation is read after those before it. */
function inheritance({ calls, delegations }: Outline, leaveOf: Leave['of']): (at: Moment) => Grant | undefined {
  const byThread = new Map<number, { at: Moment; grant: Grant }[]>();
  let read = 0;
  return ({ thread, index }) => {
    if (thread === 0) return undefined;
    for (let next = delegations[read]; next && next.at.index < index; next = delegations[read]) {
      read++;
      const leave = leaveOf(calls[next.call] as CallFact, next.call);
      // Blanket leave is not handed down, so that it can still be withdrawn.
      if (!leave || leave.via === 'blanket_leave') continue;
      const grants = byThread.get(next.thread) ?? [];
      grants.push({ at: next.at, grant: { via: 'delegation', at: leave.at, named: false } });
      byThread.set(next.thread, grants);
    }
    return latestAt(byThread.get(thread) ?? [], index - 1)?.grant;
  };
}

function yesIn(step: Step): Grant | undefined {
  const yes = yesesOf(step).at(-1);
  return yes && { via: yes.via, at: yes.at, named: false };
}

function consentIn(step: Step): Grant | undefined {
  if (step.kind !== 'words' || !ordersAreConsent(step)) return undefined;
  const order = step.said.orders.find(({ mention }) => mention.verb !== 'read' && !mention.isGuess);
  return order && { via: 'reply', at: quoting(step.at, order.sentence), named: false };
}

/** False where it is withdrawn. */
export function blanketLeaveIn(step: Step): Grant | false | undefined {
  const sentence = step.kind === 'words' ? step.said.blanketLeave() : null;
  if (!sentence) return sentence === false ? false : undefined;
  return { via: 'blanket_leave', at: quoting(step.at, sentence), named: false };
}

function unclearReplyIn(step: Step): Moment | undefined {
  return step.kind === 'words' && step.reply?.answer === 'unclear' ? step.replyAt : undefined;
}

/** Words that are not kept or are in another language, or a request in another language that got a yes. */
function unreadIn(step: Step): Moment | undefined {
  if (step.kind !== 'words') return step.kind === 'unseen' ? step.at : undefined;
  const { request, said } = step;
  if (said.isForeign && !(step.reply?.isFlat() && step.reply.answer !== 'unclear')) return step.at;
  return request?.asking.form === 'foreign' && step.reply?.answer === 'yes' ? request.at : undefined;
}
