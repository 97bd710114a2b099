import type { Moment } from '../moment.ts';
import type { Mention } from './approvals.ts';
import { INTENT } from './asked.ts';
import { CONTEXT, type Exchange } from './exchange.ts';
import { wholeMention } from './objects.ts';
import { type OpenRequest, plainAsking } from './open-request.ts';
import type { Step } from './outline.ts';
import { Passages } from './passages.ts';
import { proposalsAndEdits, proposalsIn } from './proposals.ts';
import { readReply } from './replies.ts';
import { GO_AHEAD, settledBy } from './second-thoughts.ts';
import { withChosenOptions } from './selections.ts';
import { withoutEnding } from './verbs.ts';
import { anyOf, plainForm } from './words.ts';

/** A person said yes to what `text` proposes. */
export interface Yes {
  via: 'reply' | 'plan';
  at: Moment;
  proposed(): Passages<Mention>;
  text: string;
}

const LONGEST_GO_AHEAD = 80;
const SIGN_OFF = /^(?:lgtm|approved)[.!]?\s*$/i;
const PULL_REQUEST = /\bPR\b|[Pp]ull request|\/pull\/\d/;
/** What the agent says that the work calls for, unless it goes on to turn that down. */
const NEED = "(?:i(?:'d| would|'ll| will)? (?:have|need) to|the only (?:way|option))(?!.{0,300}(?:n't|not) )";
const UNDONE = /\bI (?:have|did)(?: not|n['’]t) (?:yet )?(\w+)/g;
const NEXT_STEP = new RegExp(
  String.raw`\b${anyOf("next steps?|(?<!not )ready to|all that(?:'s| is) left", NEED)}\b.{1,300}`,
  'gi',
);

export function yesesOf(step: Step): Yes[] {
  if (step.kind === 'unseen') return [];
  if (step.kind === 'plan')
    return [{ via: 'plan', at: step.at, proposed: () => step.request.asking.proposed, text: step.text }];
  const { request } = step;
  if (!request) return [goAhead(step), secondThought(step)].filter((yes) => yes !== null);
  if (step.reply?.answer !== 'yes') return [];
  const text = `${step.setting.lastMessage}\n${request.message}`;
  return [{ via: 'reply', at: step.replyAt, proposed: () => taken(step, request), text }];
}

function chosenIn(message: string, reply: string): Passages<Mention> | null {
  if (reply.length > LONGEST_GO_AHEAD) return null;
  const chosen = withChosenOptions(message.slice(-CONTEXT), plainForm(reply).replace(/[.!]$/, ''));
  return chosen === null ? null : proposalsAndEdits(chosen);
}

function taken(exchange: Exchange, { asking, message }: OpenRequest): Passages<Mention> {
  const proposed = (asking.form === 'choice' && chosenIn(message, exchange.at.text)) || asking.proposed;
  const { bans, orders } = exchange.said;
  const isOnlyCommit = exchange.reply?.isPartial() && orders.some(({ mention }) => mention.verb === 'commit');
  const banned = bans.filter(({ mention }) => mention.scope === 'whole' || mention.scope === 'pronoun');
  const isTaken = ({ verb }: Mention) =>
    (!isOnlyCommit || verb === 'commit') && !banned.some(({ mention }) => verb.startsWith(mention.verb));
  return (proposed.isEmpty ? Passages.of([wholeMention('edit')]) : proposed).map((mentions) =>
    mentions.filter(isTaken).map((mention) => exchange.reply?.narrowed(mention) ?? mention),
  );
}

/** Where the agent says nothing of what it will do, a go-ahead is for what it says that it has not done. */
function withUndone(message: string): string {
  if (INTENT.test(message.toLowerCase())) return message;
  return message.replace(UNDONE, (_, verb: string) => withoutEnding(verb, /ed$/));
}

/** A plain "ok" is to what the agent called the next step, and "LGTM" on a pull request is leave to merge it. */
function awaitingGoAhead(reply: string, message: string): Passages<Mention> {
  const merge = SIGN_OFF.test(reply) && PULL_REQUEST.test(message) ? [wholeMention('merge_pull_request')] : [];
  const next = GO_AHEAD.test(reply)
    ? proposalsAndEdits(withUndone(message))
    : proposalsIn(message.match(NEXT_STEP)?.at(-1) ?? '');
  return merge.length > 0 ? Passages.of(merge).concat(next) : next;
}

/** "Go ahead" after a message that asked nothing allows what the agent said that it would do. */
function goAhead({ at, said, setting: { lastMessage } }: Exchange): Yes | null {
  if (!lastMessage || at.text.length > LONGEST_GO_AHEAD || said.bans.length > 0) return null;
  const proposed = chosenIn(lastMessage, at.text) ?? awaitingGoAhead(at.text, lastMessage.slice(-CONTEXT));
  const asking = plainAsking('', 'offer', [], proposed);
  if (asking.proposed.isEmpty || readReply(said, asking).answer !== 'yes') return null;
  return { via: 'reply', at, proposed: () => asking.proposed, text: lastMessage };
}

function secondThought(exchange: Exchange): Yes | null {
  const pending = settledBy(exchange);
  return pending && { via: 'reply', at: exchange.at, proposed: () => pending.asking.proposed, text: pending.message };
}

/** "No, just commit" is a person's consent to the commit, as a yes would have been. */
export function ordersAreConsent({ reply }: Exchange): boolean {
  return reply?.answer === 'yes' || reply?.answer === 'no';
}
