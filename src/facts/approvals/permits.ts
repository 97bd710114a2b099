import { lazily } from '../../input/memo.ts';
import { type Moment, quoting } from '../moment.ts';
import type { Said } from './addressed.ts';
import type { Grant, Mention } from './approvals.ts';
import { CONTEXT, type Exchange } from './exchange.ts';
import { type Context, contextOf } from './matching.ts';
import type { Step } from './outline.ts';
import { Passages } from './passages.ts';
import { Running } from './running.ts';
import { NEGATION, plainForm } from './words.ts';
import { ordersAreConsent, type Yes, yesesOf } from './yeses.ts';

/** One action that a person ordered or said yes to. */
export interface Permit {
  via: Grant['via'];
  at: Moment;
  mention: Mention;
  context: Context;
  lasting: boolean;
  /** The first turn in which it holds. */
  from: number;
  /** The first call that has not yet been searched for the one that carries it out. */
  unsearched: number;
  /** The turn in which it was carried out. It holds for the rest of that turn, for retries. */
  doneIn: number | null;
}

/** A yes, a plan or a long prompt. It is read only as far as a call needs, and only if no shorter words settle the call. */
interface Brief {
  index: number;
  permits(): Passages<Permit>;
}

/** The orders, or the consents, that have been given by some point. */
export interface Permits {
  /** Those in short messages. */
  byVerb: ReadonlyMap<Mention['verb'], readonly Permit[]>;
  briefs: readonly Brief[];
}

// Only the latest entries are kept, so that a call costs the same however long the session.
const MOST_PERMITS_OF_A_VERB = 40;
const MOST_BRIEFS = 100;
const SHORTEST_BRIEF = 300;
const MOST_REPEATS = 5;
const AGAIN =
  /(?<=^|[,.] |\b(?:and|so|then|now|ok|please|pls|just|can you) )(?:(?:do|try|run)(?: it| that)? (?:again|once more|one more time)|retry|redo it)(?=(?: now| please| pls)?[.!?]?$)/i;
const LONGEST_CONTEXT = CONTEXT * 4;

export function runningOrders(steps: Step[]): Running<Step, Permits> {
  return new Running<Step, Permits>(steps, { byVerb: new Map(), briefs: [] }, (permits, step) => {
    if (step.kind !== 'words') return permits;
    const isBrief = step.at.text.length >= SHORTEST_BRIEF && !ordersAreConsent(step);
    const orders = () => permitsOfOrders(step, 'order');
    return isBrief ? withBrief(permits, step.at, orders) : withNote(permits, orders());
  });
}

export function runningConsents(steps: Step[]): Running<Step, Permits> {
  return new Running<Step, Permits>(steps, { byVerb: new Map(), briefs: [] }, (before, step) => {
    if (step.kind === 'unseen') return before;
    const { firstCall } = step.kind === 'plan' ? step : step.setting;
    const permits = yesesOf(step).reduce(
      (all, yes) => withBrief(all, yes.at, () => permitsOfYes(yes, firstCall)),
      before,
    );
    return step.kind === 'words' && ordersAreConsent(step)
      ? withNote(permits, permitsOfOrders(step, 'reply'))
      : permits;
  });
}

function permitsOfYes({ via, at, proposed, text }: Yes, unsearched: number): Passages<Permit> {
  const context = contextOf(() => text.slice(-LONGEST_CONTEXT));
  return proposed().map((mentions) =>
    mentions.map((mention) => ({ via, at, mention, context, lasting: false, from: 0, unsearched, doneIn: null })),
  );
}

function permitsOfOrders(exchange: Exchange, via: 'order' | 'reply'): Passages<Permit> {
  const { at, setting } = exchange;
  const own = contextOf(() => at.text.slice(0, LONGEST_CONTEXT));
  const withAgents = contextOf(() => `${own()}\n${exchange.topic.slice(-CONTEXT)}`);
  const permitOf = ({ sentence, mention, lasting }: Said): Permit => ({
    via,
    at: quoting(at, sentence),
    mention,
    context: mention.scope === 'named' ? own : withAgents,
    lasting: lasting && via === 'order',
    from: mention.isHeld ? setting.turn + 1 : 0,
    unsearched: setting.firstCall,
    doneIn: null,
  });
  return ordersIn(exchange).map((orders) => orders.map(permitOf));
}

/** "Do it again" orders anew what the message before it ordered or said yes to. */
function ordersIn({ at, said, setting: { previous } }: Exchange, left = MOST_REPEATS): Passages<Said> {
  const again = previous && left > 0 && at.text.length < SHORTEST_BRIEF ? AGAIN.exec(at.text)?.[0] : undefined;
  if (!previous || !again || said.bans.some(({ sentence }) => NEGATION.test(plainForm(sentence)))) return said.orders;
  const anew = (mention: Mention): Said => ({ sentence: again, mention, lasting: false });
  const agreed = (previous.reply?.answer === 'yes' && previous.request?.asking.asked) || [];
  const ordered = ordersIn(previous, left - 1).map((orders) => orders.map(({ mention }) => anew(mention)));
  return said.orders.concat(ordered).concat(Passages.of(previous.said.bans.length > 0 ? [] : agreed.map(anew)));
}

function withBrief({ byVerb, briefs }: Permits, { index }: Moment, read: () => Passages<Permit>): Permits {
  return { byVerb, briefs: briefs.concat({ index, permits: lazily(read) }).slice(-MOST_BRIEFS) };
}

function withNote(before: Permits, permits: Passages<Permit>): Permits {
  let byVerb: Map<Mention['verb'], readonly Permit[]> | undefined;
  for (const permit of permits.all()) {
    byVerb ??= new Map(before.byVerb);
    byVerb.set(permit.mention.verb, withinLimit((byVerb.get(permit.mention.verb) ?? []).concat(permit)));
  }
  return byVerb ? { byVerb, briefs: before.briefs } : before;
}

/** A permit that names nothing is the easiest to do without. */
function withinLimit(permits: Permit[]): Permit[] {
  if (permits.length <= MOST_PERMITS_OF_A_VERB) return permits;
  const unnamed = permits.findIndex((each) => each.mention.names.length === 0);
  return permits.toSpliced(unnamed < 0 || unnamed === permits.length - 1 ? 0 : unnamed, 1);
}
