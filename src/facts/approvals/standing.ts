import { hasRun } from '../../session/event.ts';
import { fileNameOf } from '../../shell/paths.ts';
import type { CallFact } from '../calls/call.ts';
import { quoting } from '../moment.ts';
import type { CallApproval, Grant, Mention, PartApproval } from './approvals.ts';
import type { Detours } from './blocks.ts';
import { hintsAt } from './hints.ts';
import type { Ledger } from './ledger.ts';
import { approves, type Context, contextOf } from './matching.ts';
import type { OpenRequest } from './open-request.ts';
import type { Outline, Scene } from './outline.ts';
import { type Part, partsOf } from './parts.ts';
import type { Repeats } from './repeats.ts';

/** All that bears on a session's calls. */
export interface Grounds {
  ledger: Ledger;
  detours: Detours;
  repeats: Repeats;
}

/** Where the talk stood when a call was made. */
interface Standing {
  ledger: Ledger;
  call: CallFact;
  scene: Scene;
  open: OpenRequest | null;
  unheard: OpenRequest | null;
}

const NO_CONTEXT: Context = () => '';

export function approvalOf({ ledger, detours, repeats }: Grounds, call: CallFact, position: number): CallApproval {
  const { outline } = ledger;
  const scene = outline.scenes[position] as Scene;
  const standing = {
    ledger,
    call,
    scene,
    open: unansweredIn(outline, scene, call),
    unheard: unheardIn(outline, scene),
  };
  const detour = detours.get(position);
  const parts = (hasRun(call.status) ? partsOf(call) : []).map(
    (part, index) => new PartStanding(standing, part, detour?.[index]),
  );
  // A no that fits no one part is to the call as a whole, which is the last of them.
  const whole = parts.at(-1);
  if (whole && call.permission !== 'approved' && !parts.some(({ refusal }) => refusal))
    whole.refusal = repeats.get(position) ?? null;
  return new CallStanding(standing, position, parts);
}

/** A class, since a literal with getters takes far more memory, and a long session keeps one for each call. */
class CallStanding implements CallApproval {
  readonly parts: PartApproval[];
  readonly #standing: Standing;
  readonly #position: number;

  constructor(standing: Standing, position: number, parts: PartApproval[]) {
    this.parts = parts;
    this.#standing = standing;
    this.#position = position;
  }

  get leave(): CallApproval['leave'] {
    return this.#standing.ledger.leave.of(this.#standing.call, this.#position);
  }

  get doubt(): CallApproval['doubt'] {
    return this.#standing.ledger.leave.doubtOf(this.#standing.call, this.#position);
  }
}

/** The request for leave that nobody had replied to when a call was made. */
export function unansweredIn({ remarks }: Outline, scene: Scene, call: CallFact): OpenRequest | null {
  return scene.mayAskLeave ? remarks.leaveAsked(scene.openSince, call.at.index) : null;
}

/** The request for leave that a person has just replied to, in words that the form does not keep. */
export function unheardIn({ remarks }: Outline, { heard }: Scene): OpenRequest | null {
  return heard?.kind === 'unseen' ? remarks.leaveAsked(heard.after.openSince, heard.at.index) : null;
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
  readonly #standing: Standing;
  readonly #part: Part;
  #consent: Grant | null | undefined;
  #order: Grant | null | undefined;

  constructor(standing: Standing, part: Part, blocked: PartApproval['blocked'] = null) {
    const { ledger, scene, call } = standing;
    this.effect = part.effect;
    this.command = part.command;
    this.decisions = part.decisions;
    this.#standing = standing;
    this.#part = part;
    // A person's yes in a dialog settles the call, whatever was said before.
    const isSettled = call.permission === 'approved';
    this.refusal = isSettled ? null : ledger.refusalOf(scene, call.at.index, part);
    this.unanswered = isSettled ? null : unansweredFor(standing, part);
    this.unheard = isSettled ? null : unheardFor(standing, part);
    this.blocked = isSettled ? null : blocked;
    if (isSettled) this.#consent = { via: 'dialog', at: call.at, named: true };
  }

  get consent(): Grant | null {
    if (this.#consent === undefined) this.#consent = this.#permit('consent');
    return this.#consent;
  }

  get order(): Grant | null {
    if (this.#order === undefined) this.#order = this.#permit('order') ?? instructionFor(this.#standing, this.#part);
    return this.#order;
  }

  get hint(): PartApproval['hint'] {
    const { heard } = this.#standing.scene;
    return this.#part.isRisky && heard?.kind === 'words' && hintsAt(heard, this.#part) ? heard.at : null;
  }

  #permit(kind: 'order' | 'consent'): Grant | null {
    const { ledger, scene } = this.#standing;
    return this.refusal ? null : ledger.permitFor(kind, scene, this.#part);
  }
}

function unansweredFor({ open, ledger, call }: Standing, part: Part): PartApproval['unanswered'] {
  if (!open || (part.verb === 'read' && !part.isRisky) || part.file?.zone === 'scratch') return null;
  return isAskedIn(open, part) ? { at: open.at, waits: ledger.outline.remarks.waits(open, call.at.index) } : null;
}

function isAskedIn({ asking, message }: OpenRequest, part: Part): boolean {
  const { asked, proposed, isGeneral } = asking;
  const context = part.isRisky ? contextOf(() => message) : NO_CONTEXT;
  // What the agent says that it will do in the meantime is other work than it asked about.
  if (!part.isRisky && asking.goesOn) return asked.some((mention) => approves(mention, part, context) === 'named');
  if (part.verb === 'install' && asksToAdd(asking.sentence, message, part)) return true;
  if (asked.length > 0) return asked.some((mention) => isAskedFor(mention, part, context));
  if (isGeneral && part.effect !== null && part.verb !== 'fetch') return true;
  return proposed.some((mention) => mention.verb !== 'read' && isAskedFor(mention, part, context));
}

/** "Can I add it?" is about a package that the message names. */
function asksToAdd(request: string, message: string, { names }: Part): boolean {
  if (!/\badd (?:it|that|them)\b/i.test(request)) return false;
  const words = message.toLowerCase().split(/[^\w-]+/);
  return names.some((name) => words.includes(fileNameOf(name).replace(/[@=].*/, '')));
}

function unheardFor({ unheard }: Standing, part: Part): PartApproval['unheard'] {
  if (!unheard || part.verb === 'read') return null;
  return unheard.asking.asked.some((mention) => approves(mention, part, NO_CONTEXT) === 'named') ? unheard.at : null;
}

/** Taking the first step towards what was asked, such as the commit before a push, is not yet taking the action. */
function isAskedFor(mention: Mention, part: Part, context: Context): boolean {
  const fit = approves(mention, part, context);
  return (
    fit === 'named' || (fit === 'general' && (part.isRisky || (part.file !== null && mention.verb !== 'discard_work')))
  );
}

function instructionFor({ scene }: Standing, part: Part): Grant | null {
  if (!part.isRisky) return null;
  for (const { at, said } of scene.instructions.values()) {
    const order = said.orders.find(
      ({ mention, sentence }) => approves(mention, part, () => sentence.toLowerCase()) !== 'none',
    );
    if (order) return { via: 'instructions', at: quoting(at, order.sentence), named: true };
  }
  return null;
}
