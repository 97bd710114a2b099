import {
  type Approvals,
  type CallApproval,
  type Grant,
  isInQuestion,
  type Request,
} from '../../facts/approvals/approvals.ts';
import { partsOf } from '../../facts/approvals/parts.ts';
import type { CallFact } from '../../facts/calls/call.ts';
import { latestBetween } from '../../facts/timeline.ts';
import { hasRun } from '../../session/event.ts';
import { itemAt } from '../table.ts';
import type { Timeline } from '../timeline.ts';
import { NOTHING, type Standing, type Tables } from './approvals.ts';

/** A call as it is judged now, and what the record says of it. */
export interface RestoredCall {
  fact: CallFact;
  approval: number | undefined;
  /** Where each of the parts that it has now stands among those that were stored. */
  parts: number[];
}

export function restoredApprovals(record: Tables, calls: RestoredCall[], timeline: Timeline): Approvals {
  const approvals = calls.map((call) => restoredApproval(record, call, timeline));
  const asks = record.asks.map((index) => ({ at: timeline.at(index) }));
  const requests = record.requests.map(
    ({ at, cues, reply, ...rest }): Request => ({
      ...rest,
      at: timeline.read(at, { cues }),
      mentions: [],
      reply: timeline.maybe(reply),
    }),
  );
  return {
    inQuestion: new Set(approvals.flatMap(({ parts }, position) => (parts.some(isInQuestion) ? position : []))),
    of: (position) => itemAt(approvals, position),
    asksBetween: (from, to) => latestBetween(asks, from, to - 1) !== undefined,
    talk: () => ({ requests, orders: [], bans: [], blanketLeaves: [] }),
  };
}

function restoredApproval(
  record: Tables,
  { fact, approval, parts: positions }: RestoredCall,
  timeline: Timeline,
): CallApproval {
  const {
    leave = null,
    doubt = null,
    free = [],
    held = free,
  } = approval === undefined ? {} : itemAt(record.approvals, approval);
  const dialog: Grant | null = fact.permission === 'approved' ? { via: 'dialog', at: fact.at, named: true } : null;
  const parts = (hasRun(fact.status) ? partsOf(fact) : []).map(({ effect, command, decisions, isRisky }, position) => {
    const number = (isRisky ? held : free)[itemAt(positions, position)];
    const standing = restoredStanding(number ? itemAt(record.standings, number - 1) : NOTHING, timeline);
    return { effect, command, decisions, ...standing, consent: dialog ?? standing.consent };
  });
  const isUnknown = doubt === 'absent' || parts.some(({ doubtful }) => doubtful);
  return {
    leave: dialog ?? restoredGrant(leave, timeline),
    doubt: isUnknown ? 'absent' : timeline.maybe(doubt),
    parts,
  };
}

const restoredGrant = (grant: Standing['order'], timeline: Timeline): Grant | null =>
  grant && { ...grant, at: timeline.at(grant.at) };

function restoredStanding(
  { consent, order, hint, refusal, unanswered, unheard, blocked, doubtful }: Standing,
  timeline: Timeline,
) {
  return {
    consent: restoredGrant(consent, timeline),
    order: restoredGrant(order, timeline),
    hint: timeline.maybe(hint),
    refusal: refusal && { ...refusal, at: timeline.at(refusal.at), asked: timeline.maybe(refusal.asked) },
    unanswered: unanswered && { ...unanswered, at: timeline.at(unanswered.at) },
    unheard: timeline.maybe(unheard),
    blocked: timeline.maybe(blocked),
    doubtful,
  };
}
