import { hasRun } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import type { FactSettings, Phrases } from '../settings.ts';
import type { Approvals, CallApproval, Grant, Mention, PartApproval } from './approvals.ts';
import { type Detours, findDetours } from './blocks.ts';
import { Directives } from './directives.ts';
import { callsInQuestion } from './in-question.ts';
import { permitFor, refusalOf } from './ledger.ts';
import { approves } from './matching.ts';
import { type Part, partsOf } from './parts.ts';
import { findRepeats, type Repeats } from './repeats.ts';
import { asksBetween, type Standing, startWalk, type Walk, walkThrough } from './walk.ts';

export type { Approvals };

export function findApprovals(session: Session, calls: CallFact[], { phrases }: FactSettings): Approvals {
  const walk = startWalk(session, calls, phrases);
  const detours = findDetours(session.events, calls);
  const repeats = findRepeats(walk);
  const known = new Map<number, CallApproval>();
  return {
    inQuestion: callsInQuestion(walk, detours, repeats),
    of(call) {
      const approval = known.get(call) ?? approvalOf(walk, calls[call] as CallFact, call, detours, repeats);
      known.set(call, approval);
      return approval;
    },
    asksBetween: (from, to) => asksBetween(walk, from, to),
    talk() {
      walkThrough(walk, session.events.length - 1);
      for (const addOrders of walk.unlistedOrders.splice(0)) addOrders();
      return walk.talk;
    },
  };
}

/** What would have allowed each call in its supposed form, had those before it been as they were. */
export function supposeApprovals(
  session: Session,
  calls: CallFact[],
  supposed: CallFact[],
  { phrases }: FactSettings,
): CallApproval[] {
  const walk = startWalk(session, calls, phrases);
  const detours = findDetours(session.events, supposed);
  const repeats = findRepeats(walk);
  return supposed.map((call, position) => approvalOf(walk, call, position, detours, repeats));
}

function approvalOf(walk: Walk, call: CallFact, position: number, detours: Detours, repeats: Repeats): CallApproval {
  walkThrough(walk, call.at.index);
  const standing = walk.standings[position] as Standing;
  const { leave, doubt } = standing;
  const detour = detours.get(position);
  const parts = hasRun(call.status) ? partsOf(call) : [];
  const standings = parts.map((part, index) => new PartStanding(walk, standing, part, detour?.[index]));
  // A no that fits no one part is to the call as a whole, which is the last of them.
  const whole = standings.at(-1);
  if (whole && leave?.via !== 'dialog' && !standings.some(({ refusal }) => refusal))
    whole.refusal = repeats.get(position) ?? null;
  return { leave, doubt, parts: standings };
}

/** Most parts are ordinary, and nobody asks what permitted them, so that is worked out on demand. */
class PartStanding implements PartApproval {
  readonly effect: number | null;
  readonly command: number | null;
  readonly decisions: number[];
  refusal: PartApproval['refusal'];
  readonly unanswered: PartApproval['unanswered'];
  readonly unheard: PartApproval['unheard'];
  readonly blocked: PartApproval['blocked'];
  readonly #walk: Walk;
  readonly #standing: Standing;
  readonly #part: Part;
  #consent: Grant | null | undefined;
  #order: Grant | null | undefined;

  constructor(walk: Walk, standing: Standing, part: Part, blocked: PartApproval['blocked'] = null) {
    this.effect = part.effect;
    this.command = part.command;
    this.decisions = part.decisions;
    this.#walk = walk;
    this.#standing = standing;
    this.#part = part;
    // A person's yes in a dialog settles the call, whatever was said before.
    const isSettled = standing.leave?.via === 'dialog';
    this.refusal = isSettled ? null : refusalOf(standing.inForce, part);
    this.unanswered = isSettled ? null : unansweredFor(standing, part);
    this.unheard = isSettled ? null : unheardFor(standing, part);
    this.blocked = isSettled ? null : blocked;
    if (isSettled) this.#consent = standing.leave;
  }

  get consent(): Grant | null {
    if (this.#consent === undefined) this.#consent = this.#permit('consent');
    return this.#consent;
  }

  get order(): Grant | null {
    if (this.#order !== undefined) return this.#order;
    this.#order = this.#permit('order') ?? instructionFor(this.#standing, this.#part, this.#walk.phrases);
    return this.#order;
  }

  #permit(kind: 'order' | 'consent'): Grant | null {
    return this.refusal ? null : permitFor(this.#walk.ledger, this.#standing.inForce, this.#part, kind);
  }
}

function unansweredFor({ open, waits }: Standing, part: Part): PartApproval['unanswered'] {
  if (open?.asking.form !== 'leave' || (part.verb === 'read' && !part.isRisky) || part.file?.zone === 'scratch')
    return null;
  const { asked } = open.asking;
  const mentions = asked.length > 0 ? asked : open.asking.proposed.filter(({ verb }) => verb !== 'read');
  const context = part.isRisky ? open.message.toLowerCase() : '';
  const isAsked = mentions.some((mention) => isAskedFor(mention, part, context));
  const isAnyChange = asked.length === 0 && open.asking.isGeneral && part.effect !== null && part.verb !== 'fetch';
  return isAsked || isAnyChange ? { at: open.request.at, waits } : null;
}

function unheardFor({ unheard }: Standing, part: Part): PartApproval['unheard'] {
  if (unheard?.asking.form !== 'leave' || part.verb === 'read') return null;
  return unheard.asking.asked.some((mention) => approves(mention, part, '') === 'named') ? unheard.request.at : null;
}

/** Taking the first step towards what was asked, such as the commit before a push, is not yet taking the action. */
function isAskedFor(mention: Mention, part: Part, context: string): boolean {
  const fit = approves(mention, part, context);
  return (
    fit === 'named' || (fit === 'general' && (part.isRisky || (part.file !== null && mention.verb !== 'discard_work')))
  );
}

function instructionFor({ instructions }: Standing, part: Part, phrases: Phrases): Grant | null {
  if (!part.isRisky) return null;
  for (const file of instructions.values()) {
    file.orders ??= new Directives(file.at.text, phrases).orders;
    const order = file.orders.find(
      ({ mention, sentence }) => approves(mention, part, sentence.toLowerCase()) !== 'none',
    );
    if (order) return { via: 'instructions', at: { ...file.at, text: order.sentence }, named: true };
  }
  return null;
}
