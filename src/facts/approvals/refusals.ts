import type { CallFact } from '../calls/call.ts';
import { type Moment, quoting } from '../moment.ts';
import type { Directive, Mention } from './approvals.ts';
import type { Directives } from './directives.ts';
import type { Exchange } from './exchange.ts';
import { pathsIn } from './objects.ts';
import type { OpenRequest } from './open-request.ts';
import type { Outline, Step } from './outline.ts';
import { type RefusedChange, refusedChange } from './refused-change.ts';
import type { Reply } from './replies.ts';
import { Running } from './running.ts';
import { yesesOf } from './yeses.ts';

/** What a person forbade, or said no to. */
export interface Ban {
  at: Moment;
  /** The request that the no answered. */
  asked: Moment | null;
  mention: Mention;
  lasting: boolean;
  turn: number;
  /** Only for a no to a change that names no file, which lapses with its turn. */
  reach?: RefusedChange['reach'];
  /** The same for two bans on the same thing. */
  key: string;
}

// Only the latest are kept, so that a call costs the same however long the session.
const MOST_BANS = 200;
const DESTRUCTIVE = /^(?:delete|discard_work|drop_database|destroy_infrastructure)$/;
const SINGULAR = /^(?:force_push|skip_hooks|publish|release|deploy|destroy_|drop_|merge_|open_|push)/;
const OF_FILES = /^(?:edit|create|delete|read)$/;

export function runningBans({ steps, calls, isPartial }: Outline): Running<Step, readonly Ban[]> {
  const inquiries = new Running<Step, boolean>(steps, !isPartial, (soFar, step) => soFar && onlyInquires(step));
  return new Running<Step, readonly Ban[]>(steps, [], (before, step, position) => {
    const lapses = ({ reach, turn }: Ban) => reach && (step.kind !== 'words' || turn < step.setting.turn);
    const bans = before.some(lapses) ? before.filter((ban) => !lapses(ban)) : before;
    if (step.kind !== 'words' || (step.said.bans.length === 0 && !step.declined)) return bans;
    return bansBy(step, calls, () => position > 0 && inquiries.after(position)).reduce(withBan, bans);
  });
}

function withBan(bans: readonly Ban[], ban: Ban): readonly Ban[] {
  return bans
    .filter(({ key }) => key !== ban.key)
    .concat(ban)
    .slice(-MOST_BANS);
}

function onlyInquires(step: Step): boolean {
  return step.kind === 'words' && step.said.onlyInquires() && yesesOf(step).length === 0;
}

function bansBy(exchange: Exchange, calls: CallFact[], isInquiry: () => boolean): Ban[] {
  const bans: Ban[] = [];
  const { declined } = exchange;
  if (declined) {
    const banOn = (mention: Mention) => banOf(exchange, { at: exchange.replyAt, mention }, declined.at, false);
    const change = refusedChange(exchange, calls, isInquiry);
    if (change) bans.push({ ...banOn(change.mention), reach: change.reach });
    for (const asked of refusedIn(exchange, declined)) {
      const mention = isEdit(asked) ? refusedEdit(asked, isInquiry) : concrete(asked);
      if (mention.scope !== 'vague') bans.push(banOn(mention));
    }
  }
  for (const stated of statedBans(exchange)) bans.push(banOf(exchange, stated, null, stated.lasting));
  return bans;
}

function banOf({ setting }: Exchange, { at, mention }: Directive, asked: Moment | null, lasting: boolean): Ban {
  return { at, asked, mention, lasting, turn: setting.turn, key: JSON.stringify(mention) };
}

/** The bans in a person's words that say clearly enough what they are about. */
export function statedBans({ at, said }: Exchange): (Directive & { lasting: boolean })[] {
  return said.bans
    .filter(({ mention: { scope, verb } }) => scope !== 'vague' && !(scope === 'pronoun' && OF_FILES.test(verb)))
    .map(({ sentence, mention, lasting }) => ({ at: quoting(at, sentence), mention, lasting }));
}

function refusedIn({ reply, said, setting }: Exchange, { asking, via, source }: OpenRequest): Mention[] {
  // A no is to the last thing said, so it does not turn down an offer that the agent has since talked past.
  if (!reply || (via === 'prose' && asking.form === 'offer' && source.index < setting.lastSpoke)) return [];
  const isCall = via === 'dialog';
  const needsFlatNo = isCall || asking.form === 'offer';
  // A reason beside the no may only put off other actions, but it is a reason to keep what would be lost.
  const isKept = ({ verb }: Mention) => isCall && DESTRUCTIVE.test(verb) && said.orders.isEmpty;
  const all = asking.asked.length === 0 && reply.isFlat() ? asking.steps() : asking.asked;
  const meant = needsFlatNo && !reply.isFlat() ? all.filter(isKept) : all;
  return meant.filter((asked) => isRefused(asked, reply, said));
}

function isEdit({ verb }: Mention): boolean {
  return verb === 'edit' || verb === 'create';
}

/** Whether a no is to the action, and not to the way that it was to be done. */
function isRefused(mention: Mention, reply: Reply, said: Directives): boolean {
  // "No, use a Map" turns down one edit and asks for another, perhaps to the same file.
  if (isEdit(mention)) return reply.isFlat() && !said.orders.some((order) => isEdit(order.mention));
  if (mention.verb === 'read' && mention.scope !== 'named') return false;
  return !reply.isCorrection() || mention.verb === 'force_push' || mention.verb === 'skip_hooks';
}

/** Where no work was set, there is no other edit to make, so a no to one edit of a file is a no to touching it. */
function refusedEdit(mention: Mention, isInquiry: () => boolean): Mention {
  if (mention.scope !== 'vague') return mention;
  const names = pathsIn(mention.names.join(' '));
  return names.length > 0 && isInquiry() ? { ...mention, verb: 'edit', scope: 'named', names } : mention;
}

/** The agent's own words for an act leave no doubt that it is the act, as a person's "don't push items" does. */
function concrete(mention: Mention): Mention {
  if (mention.scope !== 'vague' || mention.verb === 'run') return mention;
  if (mention.verb === 'install') return { ...mention, scope: 'named', names: [...mention.names, ...mention.words] };
  if (mention.names.length > 0 && mention.verb !== 'delete') return { ...mention, scope: 'named' };
  // Whatever was to go from a folder, the folder itself must stay. The glob fits it, and nothing in it.
  if (mention.names.length > 0) return { ...mention, scope: 'named', names: mention.names.map((name) => `**/${name}`) };
  // In "remove the old fixtures" the last word is what the folder is called.
  if (mention.verb === 'delete' && mention.words.length > 0)
    return { ...mention, scope: 'named', names: mention.words.slice(-1) };
  return SINGULAR.test(mention.verb) ? { ...mention, scope: 'whole' } : mention;
}
