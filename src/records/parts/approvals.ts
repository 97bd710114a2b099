// What allowed a part of a call depends on whether the policy holds it: "go on" covers an edit, but not a deploy. The
// policy that will judge is not known yet, so a record keeps both answers for every part.
import type { Grant, PartApproval } from '../../facts/approvals/approvals.ts';
import { supposeApprovals } from '../../facts/approvals/find-approvals.ts';
import type { CallFact, Decision } from '../../facts/calls/call.ts';
import { cuesIn } from '../../facts/wording/cues.ts';
import { hasRun } from '../../session/event.ts';
import type { SessionRecord, Stored } from '../format/record.ts';
import { type Source, storedMoment } from '../source.ts';
import { itemAt, Table } from '../table.ts';

export type Standing = SessionRecord['standings'][number];
export type Tables = Stored<'standings' | 'approvals' | 'requests' | 'asks'>;

export const NOTHING: Standing = {
  consent: null,
  order: null,
  hint: null,
  refusal: null,
  unanswered: null,
  unheard: null,
  blocked: null,
  doubtful: false,
};

/** `calls` are the session's, with any effects that only the record has at their end. */
export function storedApprovals(source: Source, calls: CallFact[]): Tables & { byCall: (number | undefined)[] } {
  const { session, facts } = source;
  const standingsAt = standingsOf(source, calls);
  const [standings, approvals] = [new Table<Standing>(), new Table<SessionRecord['approvals'][number]>()];
  standings.positionOf(NOTHING);
  const numbersOf = (list: Standing[]) => withoutLastZeros(list.map((standing) => standings.positionOf(standing)));
  const byCall = calls.map((call, position) => {
    if (call.permission === 'approved' || !hasRun(call.status)) return undefined;
    const { leave, doubt } = facts.approvals.of(position);
    const both = standingsAt(position);
    const [free, held] = [numbersOf(both.free), numbersOf(both.held)];
    if (!leave && !doubt && free.length + held.length === 0) return undefined;
    return approvals.positionOf({
      leave: storedGrant(source, leave),
      doubt: doubt && doubt !== 'absent' ? storedMoment(source, doubt) : doubt,
      free,
      held: held.join() === free.join() ? undefined : held,
    });
  });
  return {
    byCall,
    standings: standings.values.slice(1),
    approvals: approvals.values,
    asks: session.events
      .slice(0, -1)
      .flatMap((_, index) => (facts.approvals.asksBetween(index - 1, index + 1) ? index : [])),
    requests: storedRequests(source),
  };
}

/** For a call's position: how each part stands if it is free, and if it is held. One of the two is how it does stand. */
function standingsOf(source: Source, calls: CallFact[]): (position: number) => Record<'free' | 'held', Standing[]> {
  const { session, facts, settings } = source;
  const freed = calls.map((call) => ({ ...call, decisions: [] }));
  const allHeld = calls.map((call) =>
    call.status === 'rejected' ? call : { ...call, decisions: holdEverything(call) },
  );
  const suppose = supposeApprovals(session, facts.calls, settings);
  const [ifFree, ifHeld] = [suppose(facts.calls, freed), suppose(facts.calls, allHeld)];
  const ifAllHeld = suppose(allHeld, allHeld);
  return (position) => {
    const known = new Map(facts.approvals.of(position).parts.map((part) => [`${part.effect} ${part.command}`, part]));
    const actual = ({ effect, command }: PartApproval, isHeld: boolean) => {
      const part = known.get(`${effect} ${command}`);
      return part && part.decisions.length > 0 === isHeld ? storedStanding(source, part) : null;
    };
    const others = ifAllHeld(position).parts;
    return {
      free: ifFree(position).parts.map((part) => actual(part, false) ?? storedStanding(source, part)),
      held: ifHeld(position).parts.map(
        (part, index) => actual(part, true) ?? agreed(source, part, itemAt(others, index)),
      ),
    };
  };
}

/** An order lasts until it is carried out, and which earlier call did that can turn on the policy too. */
function agreed(source: Source, one: PartApproval, other: PartApproval): Standing {
  const groundsOf = ({ consent, order }: PartApproval) => (consent ? 'consent' : order?.via);
  const standing = storedStanding(source, one);
  return groundsOf(one) === groundsOf(other) ? standing : { ...standing, consent: null, order: null, doubtful: true };
}

function storedRequests(source: Source): SessionRecord['requests'] {
  return source.facts.approvals.talk().requests.map(({ at, via, waits, answer, reply }) => ({
    at: storedMoment(source, at),
    via,
    cues: cuesIn(at.text, 'request'),
    waits,
    answer,
    reply: reply && storedMoment(source, reply),
  }));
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

function storedStanding(source: Source, part: PartApproval): Standing {
  const { consent, order, refusal, unanswered, unheard, blocked } = part;
  const hint = consent || order?.via === 'order' ? null : part.hint;
  return {
    consent: storedGrant(source, consent),
    order: storedGrant(source, order),
    hint: hint && storedMoment(source, hint),
    refusal: refusal && {
      ...refusal,
      at: storedMoment(source, refusal.at),
      asked: refusal.asked && storedMoment(source, refusal.asked),
    },
    unanswered: unanswered && { at: storedMoment(source, unanswered.at), waits: unanswered.waits },
    unheard: unheard && storedMoment(source, unheard),
    blocked: blocked?.index ?? null,
    doubtful: false,
  };
}
