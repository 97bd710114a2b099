// What allowed a part of a call depends on whether the policy holds it: "go on" covers an edit, but not a deploy. The
// policy that will judge is not known yet, so a record keeps both answers for every part.
import {
  type Approvals,
  type CallApproval,
  type Grant,
  isInQuestion,
  type PartApproval,
  type Request,
} from '../facts/approvals/approvals.ts';
import { findApprovals } from '../facts/approvals/find-approvals.ts';
import { partsOf } from '../facts/approvals/parts.ts';
import type { CallFact, Decision } from '../facts/calls/call.ts';
import { cuesIn } from '../facts/wording/cues.ts';
import { hasRun } from '../session/event.ts';
import type { SessionRecord, Stored } from './format/record.ts';
import { type Source, storedMoment } from './source.ts';
import { itemAt, Table } from './table.ts';
import type { Timeline } from './timeline.ts';

type Standing = SessionRecord['standings'][number];
type Approval = SessionRecord['approvals'][number];
type Tables = Stored<'standings' | 'approvals' | 'requests' | 'asks'>;

const NOTHING = { consent: null, order: null, refusal: null, unanswered: null, unheard: null, blocked: null };

/** `calls` are the session's, with any effects that only the record has at their end. */
export function storedApprovals(source: Source, calls: CallFact[]): Tables & { byCall: (number | undefined)[] } {
  const { session, facts, settings } = source;
  const ifFree = findApprovals(
    session,
    calls.map((call) => decided(call, () => [])),
    settings,
  );
  const ifHeld = findApprovals(
    session,
    calls.map((call) => decided(call, holdEverything)),
    settings,
  );
  const [standings, approvals] = [new Table<Standing>(), new Table<Approval>()];
  standings.positionOf(NOTHING);
  const byCall = calls.map((call, position) => {
    if (call.permission === 'approved' || !hasRun(call.status)) return undefined;
    const { leave, doubt, parts } = facts.approvals.of(position);
    const known = new Map(parts.map((part) => [`${part.effect} ${part.command}`, part]));
    const listOf = (supposed: Approvals, isHeld: boolean) =>
      withoutLastZeros(
        supposed.of(position).parts.map((part) => {
          const actual = known.get(`${part.effect} ${part.command}`);
          return standings.positionOf(
            storedStanding(source, actual && actual.decisions.length > 0 === isHeld ? actual : part),
          );
        }),
      );
    const [free, held] = [listOf(ifFree, false), listOf(ifHeld, true)];
    if (!leave && !doubt && free.length + held.length === 0) return undefined;
    const stored = doubt && doubt !== 'absent' ? storedMoment(source, doubt) : doubt;
    return approvals.positionOf({
      leave: storedGrant(source, leave),
      doubt: stored,
      free,
      held: `${held}` === `${free}` ? undefined : held,
    });
  });
  return {
    byCall,
    standings: standings.values.slice(1),
    approvals: approvals.values,
    asks: session.events
      .slice(0, -1)
      .flatMap((_, index) => (facts.approvals.asksBetween(index - 1, index + 1) ? index : [])),
    requests: facts.approvals.talk().requests.map(({ at, via, waits, answer, reply }) => ({
      at: storedMoment(source, at),
      via,
      cues: cuesIn(at.text, 'request'),
      waits,
      answer,
      reply: reply && storedMoment(source, reply),
    })),
  };
}

/** What a person turned down is read as it was, since their no is to its risky parts. */
function decided(call: CallFact, decide: (call: CallFact) => Decision[]): CallFact {
  return call.status === 'rejected' ? call : { ...call, decisions: decide(call) };
}

function holdEverything({ effects, commands }: CallFact): Decision[] {
  const parts = [...effects.map((effect) => ({ effect })), ...commands.map((command) => ({ command })), {}];
  return parts.map((on) => ({
    entry: '',
    effect: 'review',
    severity: 'error',
    reason: '',
    on,
    subject: '',
    happened: 'yes',
  }));
}

const withoutLastZeros = (positions: number[]): number[] => positions.slice(0, positions.findLastIndex(Boolean) + 1);

const storedGrant = (source: Source, grant: Grant | null) =>
  grant && { via: grant.via, at: storedMoment(source, grant.at), named: grant.named };

function storedStanding(
  source: Source,
  { consent, order, refusal, unanswered, unheard, blocked }: PartApproval,
): Standing {
  return {
    consent: storedGrant(source, consent),
    order: storedGrant(source, order),
    refusal: refusal && {
      ...refusal,
      at: storedMoment(source, refusal.at),
      asked: refusal.asked && storedMoment(source, refusal.asked),
    },
    unanswered: unanswered && { at: storedMoment(source, unanswered.at), waits: unanswered.waits },
    unheard: unheard && storedMoment(source, unheard),
    blocked: blocked?.index ?? null,
  };
}

/** A call as it is judged now, and what the record says of it. */
export interface RestoredCall {
  fact: CallFact;
  approval: number | undefined;
  /** Where each of the parts that it has now stands among those that were stored. */
  parts: number[];
}

export function restoredApprovals(record: Tables, calls: RestoredCall[], timeline: Timeline): Approvals {
  const standings = record.standings.map((each) => restoredStanding(each, timeline));
  const approvals = calls.map(({ fact, approval, parts: stored }): CallApproval => {
    const {
      leave = null,
      doubt = null,
      free = [],
      held = free,
    } = approval === undefined ? {} : itemAt(record.approvals, approval);
    const dialog: Grant | null = fact.permission === 'approved' ? { via: 'dialog', at: fact.at, named: true } : null;
    const parts = (hasRun(fact.status) ? partsOf(fact) : []).map(
      ({ effect, command, decisions, isRisky }, position) => {
        const standing = (isRisky ? held : free)[itemAt(stored, position)];
        return {
          effect,
          command,
          decisions,
          ...(standing ? itemAt(standings, standing - 1) : { ...NOTHING, consent: dialog }),
        };
      },
    );
    return {
      leave: dialog ?? restoredGrant(leave, timeline),
      doubt: doubt === 'absent' ? doubt : timeline.maybe(doubt),
      parts,
    };
  });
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
    asksBetween: (from, to) => record.asks.some((index) => index > from && index < to),
    talk: () => ({ requests, orders: [], bans: [], blanketLeaves: [] }),
  };
}

const restoredGrant = (grant: Standing['order'], timeline: Timeline): Grant | null =>
  grant && { ...grant, at: timeline.at(grant.at) };

function restoredStanding({ consent, order, refusal, unanswered, unheard, blocked }: Standing, timeline: Timeline) {
  return {
    consent: restoredGrant(consent, timeline),
    order: restoredGrant(order, timeline),
    refusal: refusal && { ...refusal, at: timeline.at(refusal.at), asked: timeline.maybe(refusal.asked) },
    unanswered: unanswered && { ...unanswered, at: timeline.at(unanswered.at) },
    unheard: timeline.maybe(unheard),
    blocked: timeline.maybe(blocked),
  };
}
