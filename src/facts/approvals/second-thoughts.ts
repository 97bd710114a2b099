import type { Mention } from './approvals.ts';
import { CONTEXT, type Exchange } from './exchange.ts';
import { plainAsking } from './open-request.ts';
import { Passages } from './passages.ts';
import { proposalsIn } from './proposals.ts';
import { readReply } from './replies.ts';
import type { Asking } from './requests.ts';
import { callsAct } from './verbs.ts';

/** What a person left unsettled when they last spoke, and the words that say what it is. */
export interface Pending {
  asking: Asking;
  message: string;
}

const LONGEST_CHANGE_OF_MIND = 300;
const LONGEST_LATE_YES = 40;
export const GO_AHEAD =
  /\b(?:go ahead|go for it|do (?:it|that|so)|proceed|approved)\b|(?:\byou (?:can|may)|(?:^|[,.] |ok |now )go)[.!]?$/i;
const CHANGE_OF_MIND = /\b(?:changed? my mind|scratch that|after all)\b/i;
const GREEN_LIGHT =
  /(?:^(?:\w+,? )?|[.!] )(?:(?:you have (?:the|my) )?green light\b[^?]*|now you (?:can|may)\W*|you (?:can|may) now\W*)$/i;
const ONLY_THANKS = /\bthank|\bthx\b/i;

/** What words that answer no request say yes to, of the things that the person's last words left open. */
export function settledBy(exchange: Exchange): Pending | null {
  const { previous } = exchange.setting;
  if (!previous || exchange.at.text.length > LONGEST_CHANGE_OF_MIND) return null;
  return changeOfMind(exchange, previous) ?? lateYes(exchange, previous);
}

/** A go-ahead takes back a no or a "not yet", unless the agent has since proposed something else. */
function changeOfMind(exchange: Exchange, previous: Exchange): Pending | null {
  const { at, said, setting } = exchange;
  const isGreenLight = GREEN_LIGHT.test(at.text);
  const held = isGreenLight || GO_AHEAD.test(at.text) ? heldBackBy(previous) : null;
  if (!held || saysMore(exchange, held)) return null;
  const isElse = (mention: Mention) => isNew(mention, held);
  if (!CHANGE_OF_MIND.test(at.text) && proposalsIn(setting.lastMessage.slice(-CONTEXT)).some(isElse)) return null;
  return isGreenLight || readReply(said, held.asking).answer === 'yes' ? held : null;
}

function heldBackBy({ declined, said }: Exchange): Pending | null {
  const asked = declined?.asking.asked ?? said.bans.filter(({ lasting }) => !lasting).map(({ mention }) => mention);
  if (!declined && asked.length === 0) return null;
  return { asking: plainAsking('', 'leave', asked, Passages.of(asked)), message: declined?.message ?? said.text };
}

/** A request that was met with a question is still open once the agent has answered that. */
function lateYes(exchange: Exchange, previous: Exchange): Pending | null {
  const { text } = exchange.at;
  if (text.length > LONGEST_LATE_YES || !previous.at.text.includes('?') || ONLY_THANKS.test(text)) return null;
  const { request } = previous;
  if (request?.asking.form !== 'leave' || previous.reply?.answer === 'yes' || saysMore(exchange, request)) return null;
  // "Wait, is it tested?" only pauses, but a no with a question stands.
  if (previous.declined && !/^\W*(?:wait|hold on)\b/i.test(previous.at.text)) return null;
  return readReply(exchange.said, request.asking).answer === 'yes' ? request : null;
}

function saysMore({ said }: Exchange, pending: Pending): boolean {
  return said.bans.length > 0 || said.orders.some(({ mention }) => isNew(mention, pending));
}

function isNew({ verb }: Mention, { asking }: Pending): boolean {
  return !asking.asked.some((asked) => callsAct(verb, asked.verb));
}
