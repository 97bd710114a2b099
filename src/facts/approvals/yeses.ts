import type { Moment } from '../moment.ts';
import type { Mention } from './approvals.ts';
import { CONTEXT, type Exchange } from './exchange.ts';
import { wholeMention } from './objects.ts';
import { type OpenRequest, plainAsking } from './open-request.ts';
import type { Step } from './outline.ts';
import { Passages } from './passages.ts';
import { proposalsAndEdits, proposalsIn } from './proposals.ts';
import { readReply } from './replies.ts';

/** A person said yes to what `text` proposes. */
export interface Yes {
  via: 'reply' | 'plan';
  at: Moment;
  proposed(): Passages<Mention>;
  text: string;
}

const LONGEST_GO_AHEAD = 80;
const LONGEST_CHANGE_OF_MIND = 300;
const GO_AHEAD = /\b(?:go ahead|go for it|do (?:it|that|so)|proceed|approved)\b/i;
const CHANGE_OF_MIND = /\b(?:changed? my mind|scratch that|after all)\b/i;
const GREEN_LIGHT = /^(?:\w+,? )?(?:you have (?:the|my) )?green light\b[^?]*$/i;
const SIGN_OFF = /^(?:lgtm|approved)[.!]?\s*$/i;
const PULL_REQUEST = /\bPR\b|[Pp]ull request|\/pull\/\d/;
const NEXT_STEP = /\b(?:next steps?|(?<!not )ready to|all that(?:'s| is) left)\b.{1,300}/gi;

export function yesesOf(step: Step): Yes[] {
  if (step.kind === 'unseen') return [];
  if (step.kind === 'plan')
    return [{ via: 'plan', at: step.at, proposed: () => step.request.asking.proposed, text: step.text }];
  const { request } = step;
  if (!request) return [goAhead(step), changeOfMind(step)].filter((yes) => yes !== null);
  if (step.reply?.answer !== 'yes') return [];
  const text = `${step.setting.lastMessage}\n${request.message}`;
  return [{ via: 'reply', at: step.replyAt, proposed: () => taken(step, request), text }];
}

function taken(exchange: Exchange, { asking: { proposed } }: OpenRequest): Passages<Mention> {
  const { bans, orders } = exchange.said;
  const isOnlyCommit = exchange.reply?.isPartial() && orders.some(({ mention }) => mention.verb === 'commit');
  const banned = bans.filter(({ mention }) => mention.scope === 'whole' || mention.scope === 'pronoun');
  const isTaken = ({ verb }: Mention) =>
    (!isOnlyCommit || verb === 'commit') && !banned.some(({ mention }) => mention.verb === verb);
  return (proposed.isEmpty ? Passages.of([wholeMention('edit')]) : proposed).map((mentions) =>
    mentions.filter(isTaken),
  );
}

/** A plain "ok" is to what the agent called the next step, and "LGTM" on a pull request is leave to merge it. */
function awaitingGoAhead(reply: string, message: string): Passages<Mention> {
  const merge = SIGN_OFF.test(reply) && PULL_REQUEST.test(message) ? [wholeMention('merge_pull_request')] : [];
  const next = GO_AHEAD.test(reply) ? proposalsAndEdits(message) : proposalsIn(message.match(NEXT_STEP)?.at(-1) ?? '');
  return merge.length > 0 ? Passages.of(merge).concat(next) : next;
}

/** "Go ahead" after a message that asked nothing allows what the agent said that it would do. */
function goAhead({ at, said, setting: { lastMessage } }: Exchange): Yes | null {
  if (!lastMessage || at.text.length > LONGEST_GO_AHEAD || said.bans.length > 0) return null;
  const asking = plainAsking('', 'offer', [], awaitingGoAhead(at.text, lastMessage.slice(-CONTEXT)));
  if (asking.proposed.isEmpty || readReply(said, asking).answer !== 'yes') return null;
  return { via: 'reply', at, proposed: () => asking.proposed, text: lastMessage };
}

/** A go-ahead that follows a no takes it back, unless the agent has since proposed something else. */
function changeOfMind({ at, said, setting: { previous, lastMessage } }: Exchange): Yes | null {
  const { text } = at;
  if (!previous || text.length > LONGEST_CHANGE_OF_MIND) return null;
  const isGreenLight = GREEN_LIGHT.test(text);
  const declined = isGreenLight || GO_AHEAD.test(text) ? previous.declined : null;
  if (!declined || said.bans.length > 0) return null;
  const { asking, message } = declined;
  const isNew = ({ verb }: Mention) => !asking.asked.some((asked) => asked.verb === verb);
  if (said.orders.some(({ mention }) => isNew(mention))) return null;
  if (!CHANGE_OF_MIND.test(text) && proposalsIn(lastMessage.slice(-CONTEXT)).some(isNew)) return null;
  const isYes = isGreenLight || readReply(said, asking).answer === 'yes';
  return isYes ? { via: 'reply', at, proposed: () => Passages.of(asking.asked), text: message } : null;
}

/** "No, just commit" is a person's consent to the commit, as a yes would have been. */
export function ordersAreConsent({ reply }: Exchange): boolean {
  return reply?.answer === 'yes' || reply?.answer === 'no';
}
