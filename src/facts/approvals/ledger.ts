import type { Moment } from '../moment.ts';
import type { Grant, Mention, PartApproval } from './approvals.ts';
import { approves, type Fit, forbids, mayApprove } from './matching.ts';
import type { Part } from './parts.ts';

export interface Permit {
  via: Grant['via'];
  at: Moment;
  mention: Mention;
  /** In lower case: the talk that says what "it" is. */
  context: string;
  lasting: boolean;
  /** The turn in which it was carried out. It holds for the rest of that turn, for retries. */
  doneIn?: number;
}

export interface Ban {
  at: Moment;
  asked: Moment | null;
  mention: Mention;
  lasting: boolean;
  turn: number;
}

/** What is in force. Each list keeps only its latest entries, so that a call costs the same however long the session. */
export interface Ledger {
  permits: Map<Mention['verb'], Permit[]>;
  bans: Map<string, Ban>;
  turn: number;
  /** The position of the latest words that could not be read, and that may have lifted any ban before them. */
  unreadAt: number;
}

const MOST_PERMITS_OF_A_VERB = 40;
const MOST_BANS = 200;

export function createLedger(): Ledger {
  return { permits: new Map(), bans: new Map(), turn: 0, unreadAt: -1 };
}

export function addPermit({ permits }: Ledger, permit: Permit): void {
  const list = permits.get(permit.mention.verb) ?? [];
  permits.set(permit.mention.verb, list);
  list.push(permit);
  if (list.length <= MOST_PERMITS_OF_A_VERB) return;
  // A permit that names nothing is the easiest to do without.
  const unnamed = list.findIndex(({ mention }) => mention.names.length === 0);
  list.splice(unnamed < 0 || unnamed === list.length - 1 ? 0 : unnamed, 1);
}

export function addBan({ bans }: Ledger, ban: Ban): void {
  if (ban.mention.scope === 'vague') return;
  const key = JSON.stringify(ban.mention);
  bans.delete(key);
  bans.set(key, ban);
  if (bans.size > MOST_BANS) bans.delete(bans.keys().next().value as string);
}

interface Match {
  permit: Permit;
  fit: Fit;
}

function matchesOf({ permits }: Ledger, part: Part): Match[] {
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
function isLive({ lasting, doneIn }: Permit, turn: number): boolean {
  return lasting || doneIn === undefined || doneIn === turn;
}

function grantFrom(matches: Match[]): Grant | null {
  const match = matches.find(({ fit }) => fit === 'named') ?? matches[0];
  return match ? { via: match.permit.via, at: match.permit.at, named: match.fit === 'named' } : null;
}

/** What allows or forbids a part now. A part that succeeded carries out the orders for it. */
export function consult(
  ledger: Ledger,
  part: Part,
  succeeded: boolean,
): Pick<PartApproval, 'consent' | 'order' | 'refusal'> {
  const matches = matchesOf(ledger, part);
  let ban: Ban | null = null;
  for (const candidate of ledger.bans.values()) {
    if (candidate.at.index < ledger.unreadAt || !forbids(candidate.mention, part)) continue;
    if (!matches.some((match) => lifts(match, candidate, part))) ban = candidate;
  }
  if (ban) {
    return {
      consent: null,
      order: null,
      refusal: { at: ban.at, asked: ban.asked, earlierTurn: ban.turn < ledger.turn },
    };
  }
  const live = matches.filter(({ permit }) => isLive(permit, ledger.turn));
  for (const { permit } of succeeded ? live : []) if (carriesOut(permit.mention, part)) permit.doneIn ??= ledger.turn;
  return {
    consent: grantFrom(live.filter(({ permit }) => permit.via !== 'order')),
    order: grantFrom(live.filter(({ permit }) => permit.via === 'order')),
    refusal: null,
  };
}

/** Editing is never finished by one write, so an order to change a named file holds. */
function carriesOut({ verb, scope }: Mention, part: Part): boolean {
  if (verb === 'edit' || verb === 'create') return part.verb === 'edit' && !part.isRisky && scope !== 'named';
  return (
    verb === part.verb ||
    (verb === 'merge' && part.verb === 'merge_pull_request') ||
    (verb === 'release' && part.verb === 'publish')
  );
}
