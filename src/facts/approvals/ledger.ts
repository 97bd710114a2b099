import type { CallFact } from '../calls/call.ts';
import type { Moment } from '../moment.ts';
import type { Grant, Mention, PartApproval } from './approvals.ts';
import { forbids, turnsOnNewness } from './forbidding.ts';
import { approves, type Fit, mayApprove } from './matching.ts';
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

type PermitsByVerb = ReadonlyMap<Mention['verb'], readonly HeldPermit[]>;

/** A plan or a long prompt. What it permits is read only when no shorter words settle a call. */
interface Brief {
  index: number;
  via: Grant['via'];
  permits(): PermitsByVerb;
}

/** What is in force at one point. The lists are replaced and never changed, so a call can keep those of its time. */
export interface InForce {
  permits(): PermitsByVerb;
  briefs: readonly Brief[];
  bans: readonly (Ban & { key: string })[];
  turn: number;
}

export interface Ledger extends InForce {
  /** The short messages and, for as many as have been read, the permits in force after each. */
  notes: { read(): Permit[]; firstCall: number }[];
  tallies: PermitsByVerb[];
  calls: { fact: CallFact; turn: number; parts: Part[] | null }[];
}

// Only the latest entries are kept, so that a call costs the same however long the session.
const MOST_PERMITS_OF_A_VERB = 40;
const MOST_BRIEFS = 100;
export const MOST_BANS = 200;

export function createLedger(): Ledger {
  return { permits: () => new Map(), briefs: [], bans: [], turn: 0, notes: [], tallies: [], calls: [] };
}

function held({ via, at, mention, context, lasting }: Permit, unsearched: number): HeldPermit {
  return { via, at, mention, context, lasting, unsearched, doneIn: null };
}

export function addBrief(ledger: Ledger, { index }: Moment, via: Grant['via'], read: () => Permit[]): void {
  const firstCall = ledger.calls.length;
  let byVerb: Map<Mention['verb'], HeldPermit[]> | undefined;
  function permits(): PermitsByVerb {
    if (byVerb) return byVerb;
    byVerb = new Map();
    for (const permit of read()) {
      const list = byVerb.get(permit.mention.verb) ?? [];
      if (list.push(held(permit, firstCall)) === 1) byVerb.set(permit.mention.verb, list);
    }
    return byVerb;
  }
  ledger.briefs = ledger.briefs.concat({ index, via, permits }).slice(-MOST_BRIEFS);
}

/** What a short message permits is read, after all those before it, only when a call needs it. */
export function addPermits(ledger: Ledger, read: () => Permit[]): void {
  const { notes, tallies } = ledger;
  const count = notes.push({ read, firstCall: ledger.calls.length });
  ledger.permits = () => {
    for (const note of notes.slice(tallies.length, count)) {
      const tally = new Map(tallies.at(-1));
      for (const permit of note.read()) keep(tally, held(permit, note.firstCall));
      tallies.push(tally);
    }
    return tallies[count - 1] as PermitsByVerb;
  };
}

function keep(tally: Map<Mention['verb'], readonly HeldPermit[]>, permit: HeldPermit): void {
  const list = (tally.get(permit.mention.verb) ?? []).concat(permit);
  tally.set(permit.mention.verb, list);
  if (list.length <= MOST_PERMITS_OF_A_VERB) return;
  // A permit that names nothing is the easiest to do without.
  const unnamed = list.findIndex((each) => each.mention.names.length === 0);
  list.splice(unnamed < 0 || unnamed === list.length - 1 ? 0 : unnamed, 1);
}

export function addBan(ledger: Ledger, ban: Ban): void {
  if (ban.mention.scope === 'vague') return;
  const key = JSON.stringify(ban.mention);
  ledger.bans = ledger.bans
    .filter((each) => each.key !== key)
    .concat({ ...ban, key })
    .slice(-MOST_BANS);
}

/** Records a call, and returns what is in force for it. */
export function addCall({ calls, permits, briefs, bans, turn }: Ledger, fact: CallFact): InForce {
  calls.push({ fact, turn, parts: null });
  return { permits, briefs, bans, turn };
}

interface Match {
  permit: HeldPermit;
  fit: Fit;
}

function matchesOf(permits: PermitsByVerb, part: Part, isWanted?: (permit: Permit) => boolean): Match[] {
  const matches: Match[] = [];
  permits.forEach((list, verb) => {
    if (!mayApprove(verb, part)) return;
    for (const permit of list) {
      if (isWanted && !isWanted(permit)) continue;
      const fit = approves(permit.mention, part, permit.context);
      if (fit !== 'none') matches.push({ permit, fit });
    }
  });
  return matches;
}

/** Within one message, the narrower of an order and a ban is the exception to the other. */
function isExceptionTo({ permit: { mention }, fit }: Match, ban: Ban, part: Part): boolean {
  if (ban.mention.scope === 'named' || ban.mention.except.length > 0) {
    const isWider = (wide: string) =>
      ban.mention.names.some((name) => name.length > wide.length && name.startsWith(wide));
    return fit === 'named' && mention.names.length > 0 && !mention.names.some(isWider);
  }
  if (fit === 'named') return true;
  // None of these can be done without the step that is banned.
  if (!part.file)
    return (
      mention.verb === 'force_push' ||
      mention.verb === 'amend' ||
      (mention.verb === 'open_pull_request' && part.verb === 'push')
    );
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

/** The ban that stands against a part of a call, given what was in force for that call. */
export function refusalOf({ permits, briefs, bans, turn }: InForce, part: Part): PartApproval['refusal'] {
  if (bans.length === 0) return null;
  const isLifted = (ban: Ban) => {
    const liftsIt = (some: PermitsByVerb) => matchesOf(some, part).some((match) => lifts(match, ban, part));
    return liftsIt(permits()) || briefs.some((brief) => brief.index >= ban.at.index && liftsIt(brief.permits()));
  };
  const ban = bans.findLast((each) => forbids(each.mention, part) && !isLifted(each));
  if (!ban) return null;
  return { at: ban.at, asked: ban.asked, earlierTurn: ban.turn < turn, mayBeNew: turnsOnNewness(ban.mention, part) };
}

/** The latest order, or else consent, that names a part of a call; failing that, the latest that covers it. */
export function permitFor(ledger: Ledger, inForce: InForce, part: Part, kind: 'order' | 'consent'): Grant | null {
  const isWanted = ({ via }: Pick<Permit, 'via'>) => (via === 'order') === (kind === 'order');
  const liveIn = (permits: PermitsByVerb) =>
    matchesOf(permits, part, isWanted).filter(({ permit }) => isLive(ledger, permit, inForce.turn));
  let matches = liveIn(inForce.permits());
  for (const brief of inForce.briefs.toReversed()) {
    if (isWanted(brief) && !matches.some(isNamed)) matches = matches.concat(liveIn(brief.permits()));
  }
  matches.sort((a, b) => b.permit.at.index - a.permit.at.index);
  const match = matches.find(isNamed) ?? matches[0];
  return match ? { via: match.permit.via, at: match.permit.at, named: isNamed(match) } : null;
}

function isNamed({ fit }: Match): boolean {
  return fit === 'named';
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
