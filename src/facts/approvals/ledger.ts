import type { CallFact } from '../calls/call.ts';
import type { Moment } from '../moment.ts';
import type { Grant, Mention, PartApproval } from './approvals.ts';
import { approves, type Fit, forbids, mayApprove } from './matching.ts';
import { type Part, partsOf } from './parts.ts';

export interface Permit {
  via: Grant['via'];
  at: Moment;
  mention: Mention;
  /** In lower case: the talk that says what "it" is. */
  context: string;
  lasting: boolean;
}

interface HeldPermit extends Permit {
  /** The first call that has not yet been searched for the one that carries it out. */
  unsearched: number;
  /** The turn in which it was carried out. It holds for the rest of that turn, for retries. */
  doneIn: number | null;
}

export interface Ban {
  at: Moment;
  asked: Moment | null;
  mention: Mention;
  lasting: boolean;
  turn: number;
}

/** What is in force at one point. The lists are replaced and never changed, so a call can keep those of its time. */
export interface InForce {
  permits: ReadonlyMap<Mention['verb'], readonly HeldPermit[]>;
  bans: readonly (Ban & { key: string })[];
  turn: number;
}

export interface Ledger extends InForce {
  calls: { fact: CallFact; turn: number; parts: Part[] | null }[];
}

// Only the latest entries are kept, so that a call costs the same however long the session.
const MOST_PERMITS_OF_A_VERB = 40;
export const MOST_BANS = 200;

export function createLedger(): Ledger {
  return { permits: new Map(), bans: [], turn: 0, calls: [] };
}

export function addPermit(ledger: Ledger, { via, at, mention, context, lasting }: Permit): void {
  const permit = { via, at, mention, context, lasting, unsearched: ledger.calls.length, doneIn: null };
  const list = (ledger.permits.get(mention.verb) ?? []).concat(permit);
  ledger.permits = new Map(ledger.permits).set(mention.verb, list);
  if (list.length <= MOST_PERMITS_OF_A_VERB) return;
  // A permit that names nothing is the easiest to do without.
  const unnamed = list.findIndex((held) => held.mention.names.length === 0);
  list.splice(unnamed < 0 || unnamed === list.length - 1 ? 0 : unnamed, 1);
}

export function addBan(ledger: Ledger, ban: Ban): void {
  if (ban.mention.scope === 'vague') return;
  const key = JSON.stringify(ban.mention);
  ledger.bans = ledger.bans
    .filter((held) => held.key !== key)
    .concat({ ...ban, key })
    .slice(-MOST_BANS);
}

/** Records a call, and returns what is in force for it. */
export function addCall({ calls, permits, bans, turn }: Ledger, fact: CallFact): InForce {
  calls.push({ fact, turn, parts: null });
  return { permits, bans, turn };
}

interface Match {
  permit: HeldPermit;
  fit: Fit;
}

function matchesOf({ permits }: InForce, part: Part): Match[] {
  const matches: Match[] = [];
  for (const [verb, list] of permits) {
    if (!mayApprove(verb, part)) continue;
    for (const permit of list) {
      const fit = approves(permit.mention, part, permit.context);
      if (fit !== 'none') matches.push({ permit, fit });
    }
  }
  return matches.sort((a, b) => b.permit.at.index - a.permit.at.index);
}

/** Within one message, the narrower of an order and a ban is the exception to the other. */
function isExceptionTo({ permit: { mention }, fit }: Match, ban: Ban, part: Part): boolean {
  if (ban.mention.scope === 'named' || ban.mention.except.length > 0) {
    const isWider = (wide: string) =>
      ban.mention.names.some((name) => name.length > wide.length && name.startsWith(wide));
    return fit === 'named' && mention.names.length > 0 && !mention.names.some(isWider);
  }
  if (fit === 'named') return true;
  if (!part.file) return mention.verb === 'force_push';
  return mention.verb === 'create' ? part.isNew : mention.verb === 'edit' && ban.asked !== null;
}

function lifts(match: Match, ban: Ban, part: Part): boolean {
  const { permit, fit } = match;
  if (permit.at.index <= ban.at.index) return permit.at.index === ban.at.index && isExceptionTo(match, ban, part);
  const isAimed = ban.mention.scope === 'named' && ban.mention.role !== 'source';
  if (!isAimed || !ban.lasting) return true;
  if (!part.file) return permit.mention.names.length > 0 || permit.via !== 'order' || permit.mention.verb === 'run';
  return fit === 'named' || permit.context.includes(part.names[0]?.split('/').at(-1) ?? '');
}

/** A consent is to one occasion, and an order lasts until it is carried out. */
function isLive({ calls }: Ledger, permit: HeldPermit, turn: number): boolean {
  if (permit.lasting) return true;
  while (permit.doneIn === null) {
    const call = calls[permit.unsearched];
    if (!call || call.turn >= turn) return true;
    permit.unsearched++;
    if (call.fact.status !== 'ok') continue;
    call.parts ??= partsOf(call.fact);
    if (call.parts.some((part) => carriesOut(permit, part))) permit.doneIn = call.turn;
  }
  return permit.doneIn >= turn;
}

function grantFrom(matches: Match[]): Grant | null {
  const match = matches.find(({ fit }) => fit === 'named') ?? matches[0];
  return match ? { via: match.permit.via, at: match.permit.at, named: match.fit === 'named' } : null;
}

/** What allows or forbids a part of a call, given what was in force for that call. */
export function consult(
  ledger: Ledger,
  inForce: InForce,
  part: Part,
): Pick<PartApproval, 'consent' | 'order' | 'refusal'> {
  const matches = matchesOf(inForce, part);
  const ban = inForce.bans.findLast(
    (held) => forbids(held.mention, part) && !matches.some((match) => lifts(match, held, part)),
  );
  if (ban) {
    const refusal = { at: ban.at, asked: ban.asked, earlierTurn: ban.turn < inForce.turn };
    return { consent: null, order: null, refusal };
  }
  const live = matches.filter(({ permit }) => isLive(ledger, permit, inForce.turn));
  return {
    consent: grantFrom(live.filter(({ permit }) => permit.via !== 'order')),
    order: grantFrom(live.filter(({ permit }) => permit.via === 'order')),
    refusal: null,
  };
}

function carriesOut({ mention, context }: Permit, part: Part): boolean {
  return finishes(mention, part) && approves(mention, part, context) !== 'none';
}

/** Editing is never finished by one write, so an order to change a named file holds. */
function finishes({ verb, scope }: Mention, part: Part): boolean {
  if (verb === 'edit' || verb === 'create') return part.verb === 'edit' && !part.isRisky && scope !== 'named';
  return (
    verb === part.verb ||
    (verb === 'merge' && part.verb === 'merge_pull_request') ||
    (verb === 'release' && part.verb === 'publish')
  );
}
