import { memoized } from '../../input/memo.ts';
import type { Grant, Mention, Refusal } from './approvals.ts';
import { forbids, turnsOnNewness } from './forbidding.ts';
import { findLeave, type Leave } from './leave.ts';
import { lifts, type Match } from './lifting.ts';
import { approves, type Fit, mayApprove } from './matching.ts';
import type { Outline, Scene, Step } from './outline.ts';
import { type Part, partsOf } from './parts.ts';
import type { Passages } from './passages.ts';
import { type Permit, type Permits, runningConsents, runningOrders } from './permits.ts';
import { type Ban, runningBans } from './refusals.ts';
import type { Running } from './running.ts';
import { callsAct } from './verbs.ts';

/** What people have allowed and forbidden. Each kind is read on its own, and only up to the call that needs it. */
export class Ledger {
  readonly outline: Outline;
  readonly #bans: Running<Step, readonly Ban[]>;
  #orders: Running<Step, Permits> | undefined;
  #consents: Running<Step, Permits> | undefined;
  #leave: Leave | undefined;
  readonly #partsOf = memoized(partsOf);

  constructor(outline: Outline) {
    this.outline = outline;
    this.#bans = runningBans(outline);
  }

  get leave(): Leave {
    this.#leave ??= findLeave(this.outline);
    return this.#leave;
  }

  /** Some may have been lifted. */
  bansIn(scene: Scene): readonly Ban[] {
    return this.#bans.after(scene.steps);
  }

  /** The ban that stands against a part of the call at a position in the session's events. */
  refusalOf(scene: Scene, index: number, part: Part): Refusal | null {
    const ban = this.bansIn(scene).findLast(
      (each) => forbids(each.mention, part) && !this.#isLifted(each, scene, index, part),
    );
    if (!ban) return null;
    const mayBeNew = ban.reach === 'perhaps' || turnsOnNewness(ban.mention, part);
    return { at: ban.at, asked: ban.asked, earlierTurn: ban.turn < scene.turn, mayBeNew };
  }

  /** The latest order, or else consent, that names a part of a call; failing that, the latest that covers it. */
  permitFor(kind: 'order' | 'consent', scene: Scene, part: Part): Grant | null {
    const { byVerb, briefs } = this.#permitsIn(kind, scene);
    const matches = matchesOf(byVerb, part).filter(({ permit }) => this.#isLive(permit, scene.turn));
    // Words have no verb for this act, so only its command can name it.
    const hasNoVerb = kind === 'order' && part.verb === 'push_default_branch';
    const settles = (permit: Permit) => {
      const fit = fitOf(permit, part);
      if (fit === 'none' || !this.#isLive(permit, scene.turn)) return false;
      matches.push({ permit, fit });
      return fit === 'named' || hasNoVerb;
    };
    // An order for an act most often has the act's own word, and then the rest of the long prompts need not be parsed.
    const word = kind !== 'order' || part.file ? null : hasNoVerb ? `${part.source?.program} ` : part.verb;
    const namesIt = (permit: Permit) => fitOf(permit, part) === 'named' && settles(permit);
    if (word && !matches.some(isNamed)) briefs.findLast((brief) => brief.permits().someWith(word, namesIt));
    const settlesIn = (permits: Passages<Permit>) =>
      (hasNoVerb && permits.someWith('push', settles)) || permits.some(settles);
    if (!matches.some(isNamed)) briefs.findLast((brief) => settlesIn(brief.permits()));
    matches.sort((a, b) => b.permit.at.index - a.permit.at.index);
    const match = matches.find(isNamed) ?? matches[0];
    return match ? { via: match.permit.via, at: match.permit.at, named: isNamed(match) } : null;
  }

  #permitsIn(kind: 'order' | 'consent', { steps }: Scene): Permits {
    this.#orders ??= runningOrders(this.outline.steps);
    this.#consents ??= runningConsents(this.outline.steps);
    return (kind === 'order' ? this.#orders : this.#consents).after(steps);
  }

  #isLifted(ban: Ban, scene: Scene, index: number, part: Part): boolean {
    return (
      liftsAny(this.#permitsIn('order', scene), ban, part, scene) ||
      liftsAny(this.#permitsIn('consent', scene), ban, part, scene) ||
      // Words that cannot be read may have lifted any ban before them.
      this.leave.isUnreadBetween(ban.at.index, index)
    );
  }

  /** A consent is to one occasion, and an order lasts until it is carried out. */
  #isLive(permit: Permit, turn: number): boolean {
    if (turn < permit.from) return false;
    if (permit.lasting) return true;
    const { calls, scenes } = this.outline;
    while (permit.doneIn === null) {
      const call = calls[permit.unsearched];
      const madeIn = scenes[permit.unsearched]?.turn ?? turn;
      if (!call || madeIn >= turn) return true;
      permit.unsearched++;
      if (call.status === 'ok' && this.#partsOf(call).some((part) => carriesOut(permit, part))) permit.doneIn = madeIn;
    }
    return permit.doneIn >= turn;
  }
}

function fitOf({ mention, context }: Permit, part: Part): Fit {
  return mayApprove(mention.verb, part) ? approves(mention, part, context) : 'none';
}

function matchesOf(byVerb: Permits['byVerb'], part: Part): Match[] {
  const matches: Match[] = [];
  byVerb.forEach((permits, verb) => {
    if (!mayApprove(verb, part)) return;
    for (const permit of permits) {
      const fit = approves(permit.mention, part, permit.context);
      if (fit !== 'none') matches.push({ permit, fit });
    }
  });
  return matches;
}

function liftsAny({ byVerb, briefs }: Permits, ban: Ban, part: Part, { turn }: Scene): boolean {
  const outweighs = (match: Match) => match.permit.from <= turn && lifts(match, ban, part);
  const liftsIt = (permit: Permit) => {
    const fit = fitOf(permit, part);
    return fit !== 'none' && outweighs({ permit, fit });
  };
  return (
    matchesOf(byVerb, part).some(outweighs) ||
    briefs.some(({ index, permits }) => index >= ban.at.index && permits().some(liftsIt))
  );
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
  return callsAct(verb, part.verb);
}
