import { type Moment, quoting } from '../moment.ts';
import type { Phrases } from '../settings.ts';
import type { CallApproval, Grant, Mention, Request, Talk } from './approvals.ts';
import type { Directives } from './directives.ts';
import { addBan, addBrief, addPermits, type Ledger, type Permit } from './ledger.ts';
import { isForeign } from './legibility.ts';
import { pathsIn, wholeMention } from './mentions.ts';
import { type Reply, readReply } from './replies.ts';
import { type Asking, proposalsIn } from './requests.ts';

/** A request that no person has replied to yet. */
export interface OpenRequest {
  request: Request;
  asking: Asking;
  /** The whole message that it stands in. */
  message: string;
}

/** Where the talk between the person and the agent stands. */
export interface Dialogue {
  talk: Talk;
  /** Each adds one message's orders to `talk`. */
  unlistedOrders: (() => void)[];
  phrases: Phrases;
  ledger: Ledger;
  open: OpenRequest | null;
  /** The request that the person's latest words said no to. */
  declined: OpenRequest | null;
  /** The person has so far only asked to have things explained. Null until they speak. */
  isInquiry: boolean | null;
  /** The agent's latest message. */
  lastMessage: string;
  /** A yes or an accepted plan in this turn. */
  turnLeave: Grant | null;
  blanketLeave: Grant | null;
  /** Unread words that may hold an order, and an unread reply, which matters for its own turn. */
  doubt: CallApproval['doubt'];
  turnDoubt: Moment | null;
}

const CONTEXT = 6000;
const SHORTEST_BRIEF = 300;
const GO_AHEAD = /\b(?:go ahead|go for it|do (?:it|that|so)|proceed|approved)\b/i;
const CHANGE_OF_MIND = /\b(?:changed? my mind|scratch that|after all)\b/i;
const GREEN_LIGHT = /^(?:\w+,? )?(?:you have (?:the|my) )?green light\b[^?]*$/i;
const SIGN_OFF = /^(?:lgtm|approved)[.!]?\s*$/i;
const DESTRUCTIVE = /^(?:delete|discard_work|drop_database|destroy_infrastructure)$/;
const INQUIRY = /^(?:why|what|where|which|how (?:does|is|come)|explain)\b/i;
const PULL_REQUEST = /\bPR\b|[Pp]ull request|\/pull\/\d/;
const NEXT_STEP = /\b(?:next steps?|(?<!not )ready to|all that(?:'s| is) left)\b.{1,300}/gi;

export function openRequest(dialogue: Dialogue, at: Moment, via: Request['via'], asking: Asking): OpenRequest {
  const request: Request = {
    at: { ...at, text: asking.sentence },
    via,
    get mentions() {
      return asking.asked.length > 0 ? asking.asked : asking.proposed;
    },
    waits: asking.waits,
    answer: 'none',
    reply: null,
  };
  dialogue.talk.requests.push(request);
  return { request, asking, message: at.text };
}

/** A person said yes to what `text` proposes. */
export function grant(
  dialogue: Dialogue,
  via: Grant['via'],
  at: Moment,
  proposed: () => Mention[],
  text: string,
): void {
  addBrief(dialogue.ledger, at, via, () => {
    const context = text.slice(-CONTEXT * 4).toLowerCase();
    return proposed().map((mention) => ({ via, at, mention, context, lasting: false }));
  });
  dialogue.turnLeave = { via, at, named: false };
  dialogue.isInquiry = false;
}

/** A person spoke, and the words cannot be read or are not kept. */
export function hearUnread(dialogue: Dialogue, at: Moment): void {
  dialogue.doubt = at.text ? { ...at, text: at.text.slice(0, 200) } : 'absent';
  dialogue.isInquiry = false;
  // They may have lifted any ban before them.
  dialogue.ledger.bans = dialogue.ledger.bans.filter((ban) => ban.at.index >= at.index);
}

function isEdit({ verb }: Mention): boolean {
  return verb === 'edit' || verb === 'create';
}

/** Whether a no is to the action, and not to the way that it was to be done. */
function isRefused(mention: Mention, reply: Reply, said: Directives): boolean {
  // "No, use a Map" turns down one edit and asks for another, perhaps to the same file.
  if (isEdit(mention)) return reply.isFlat && !said.orders.some((order) => isEdit(order.mention));
  if (mention.verb === 'read' && mention.scope !== 'named') return false;
  return !reply.isCorrection || mention.verb === 'force_push' || mention.verb === 'skip_hooks';
}

function refuse(
  { ledger, isInquiry }: Dialogue,
  { asking, request }: OpenRequest,
  reply: Reply,
  at: Moment,
  said: Directives,
): void {
  const needsFlatNo = asking.isCall || asking.form === 'offer';
  // A reason beside the no may only put off other actions, but it is a reason to keep what would be lost.
  const isKept = ({ verb }: Mention) => asking.isCall && DESTRUCTIVE.test(verb) && said.orders.length === 0;
  const meant = needsFlatNo && !reply.isFlat ? asking.asked.filter(isKept) : asking.asked;
  for (const mention of meant.filter((asked) => isRefused(asked, reply, said))) {
    const refused = isEdit(mention) ? refusedEdit(mention, isInquiry) : concrete(mention);
    addBan(ledger, { at, asked: request.at, mention: refused, lasting: false, turn: ledger.turn });
  }
}

/** Where no work was set, there is no other edit to make, so a no to one edit of a file is a no to touching it. */
function refusedEdit(mention: Mention, isInquiry: Dialogue['isInquiry']): Mention {
  if (!isInquiry || mention.scope !== 'vague') return mention;
  const names = pathsIn(mention.names.join(' '));
  return names.length > 0 ? { ...mention, scope: 'named', names } : mention;
}

function onlyInquires({ text }: Moment, said: Directives): boolean {
  const isOneSentence = text.length < SHORTEST_BRIEF && !/[.?!]\s+\S|\n\S/.test(text);
  return isOneSentence && INQUIRY.test(text) && said.orders.every(({ mention }) => mention.verb === 'read');
}

/** The agent's own words for an act leave no doubt that it is the act, as a person's "don't push items" does. */
function concrete(mention: Mention): Mention {
  if (mention.scope !== 'vague' || mention.verb === 'run') return mention;
  if (mention.verb === 'install') return { ...mention, scope: 'named', names: [...mention.names, ...mention.words] };
  if (mention.names.length > 0 && mention.verb !== 'delete') return { ...mention, scope: 'named' };
  // In "remove the old fixtures" the last word is what the folder is called.
  if (mention.verb === 'delete' && mention.names.length === 0 && mention.words.length > 0)
    return { ...mention, scope: 'named', names: mention.words.slice(-1) };
  const isSingular = /^(?:force_push|skip_hooks|publish|release|deploy|destroy_|drop_|merge_|open_|push)/.test(
    mention.verb,
  );
  return isSingular ? { ...mention, scope: 'whole' } : mention;
}

function answer(dialogue: Dialogue, open: OpenRequest, words: Moment, said: Directives): Reply {
  const { request, asking, message } = open;
  const reply = readReply(words.text, asking, said, dialogue.phrases);
  const at = { ...words, text: reply.sentence };
  request.reply = at;
  request.answer = reply.answer;
  if (reply.answer === 'no') refuse(dialogue, open, reply, at, said);
  if (reply.answer === 'unclear') dialogue.turnDoubt = at;
  if (reply.answer !== 'yes') return reply;
  if (asking.form === 'foreign') hearUnread(dialogue, request.at);
  const isExcluded = (mention: Mention) =>
    said.bans.some(
      (ban) => ban.mention.verb === mention.verb && ban.mention.scope !== 'named' && ban.mention.scope !== 'vague',
    ) ||
    (reply.isPartial && said.orders.some((order) => order.mention.verb === 'commit') && mention.verb !== 'commit');
  const proposed = () => (asking.proposed.length > 0 ? asking.proposed : [wholeMention('edit')]);
  const taken = () => proposed().filter((mention) => !isExcluded(mention));
  grant(dialogue, 'reply', at, taken, `${dialogue.lastMessage}\n${message}`);
  return reply;
}

/** A plain "ok" is to what the agent called the next step, and "LGTM" on a pull request is leave to merge it. */
function awaitingGoAhead(reply: string, message: string): Mention[] {
  const merge = SIGN_OFF.test(reply) && PULL_REQUEST.test(message) ? [wholeMention('merge_pull_request')] : [];
  if (GO_AHEAD.test(reply)) return [...merge, ...proposalsIn(message), wholeMention('edit')];
  return [...merge, ...proposalsIn(message.match(NEXT_STEP)?.at(-1) ?? '')];
}

/** "Go ahead" after a message that asked nothing allows what the agent said that it would do. */
function goAhead(dialogue: Dialogue, words: Moment, said: Directives): void {
  if (words.text.length > 80) return;
  const proposed = awaitingGoAhead(words.text, dialogue.lastMessage.slice(-CONTEXT));
  if (proposed.length === 0) return;
  const asking: Asking = { sentence: '', form: 'offer', asked: [], proposed, waits: false };
  const isYes = readReply(words.text, asking, said, dialogue.phrases).answer === 'yes';
  if (isYes && said.bans.length === 0) grant(dialogue, 'reply', words, () => proposed, dialogue.lastMessage);
}

/** A go-ahead that follows a no takes it back, unless the agent has since proposed something else. */
function relent(dialogue: Dialogue, { asking, message }: OpenRequest, words: Moment, said: Directives): void {
  const { text } = words;
  if (text.length > SHORTEST_BRIEF || said.bans.length > 0) return;
  const isNew = ({ verb }: Mention) => !asking.asked.some((asked) => asked.verb === verb);
  if (said.orders.some(({ mention }) => isNew(mention))) return;
  const isGreenLight = GREEN_LIGHT.test(text);
  if (!isGreenLight && !GO_AHEAD.test(text)) return;
  if (!CHANGE_OF_MIND.test(text) && proposalsIn(dialogue.lastMessage.slice(-CONTEXT)).some(isNew)) return;
  if (isGreenLight || readReply(text, asking, said, dialogue.phrases).answer === 'yes')
    grant(dialogue, 'reply', words, () => asking.asked, message);
}

/** Takes in a person's words: first as a reply to the open request, then for their own orders and bans. */
export function hear(dialogue: Dialogue, words: Moment, open: OpenRequest | null, said: Directives): void {
  const reply = open && answer(dialogue, open, words, said);
  if (!open && dialogue.lastMessage) goAhead(dialogue, words, said);
  if (!open && dialogue.declined) relent(dialogue, dialogue.declined, words, said);
  dialogue.isInquiry = (dialogue.isInquiry ?? !dialogue.doubt) && onlyInquires(words, said);
  dialogue.declined = reply?.answer === 'no' ? open : null;
  // A question put through a tool says what "them" is, as a message does.
  if (open?.request.via === 'question')
    dialogue.lastMessage = `${dialogue.lastMessage.slice(-CONTEXT)}\n${open.message}`;
  const isPlainReply = reply?.isFlat && reply.answer !== 'unclear';
  if (!isPlainReply && isForeign(words.text)) hearUnread(dialogue, words);
  // "No, just commit" is a person's consent to the commit, as a yes would have been.
  noteOrders(dialogue, words, said, reply?.answer === 'yes' || reply?.answer === 'no');
  noteBans(dialogue, words, said);
  const leave = said.blanketLeave();
  if (leave === false) dialogue.blanketLeave = null;
  if (!leave) return;
  dialogue.blanketLeave = { via: 'blanket_leave', at: { ...words, text: leave }, named: false };
  dialogue.talk.blanketLeaves.push(dialogue.blanketLeave.at);
}

function noteOrders(dialogue: Dialogue, words: Moment, said: Directives, isConsent: boolean): void {
  const { ledger, lastMessage, talk } = dialogue;
  const read = () => permitsOf(said, words, lastMessage);
  dialogue.unlistedOrders.push(() => {
    for (const { at, mention } of read()) talk.orders.push({ at, mention });
  });
  if (isConsent) noteConsents(dialogue, read());
  else if (words.text.length >= SHORTEST_BRIEF) addBrief(ledger, words, 'order', read);
  else addPermits(ledger, read);
}

function noteConsents(dialogue: Dialogue, orders: Permit[]): void {
  addPermits(dialogue.ledger, () => orders.flatMap((order) => [order, { ...order, via: 'reply', lasting: false }]));
  const first = orders.find(({ mention }) => mention.verb !== 'read');
  if (first) dialogue.turnLeave ??= { via: 'reply', at: first.at, named: false };
}

function permitsOf({ orders }: Directives, words: Moment, lastMessage: string): Permit[] {
  if (orders.length === 0) return [];
  const own = words.text.slice(0, CONTEXT * 4).toLowerCase();
  const withAgents = `${own}\n${lastMessage.slice(-CONTEXT).toLowerCase()}`;
  return orders.map(({ sentence, mention, lasting }) => {
    const context = mention.scope === 'named' ? own : withAgents;
    return { via: 'order', at: quoting(words, sentence), mention, context, lasting };
  });
}

function noteBans({ talk, ledger }: Dialogue, words: Moment, { bans }: Directives): void {
  for (const { sentence, mention, lasting } of bans) {
    const at = { ...words, text: sentence };
    const isDangling = mention.scope === 'pronoun' && /^(?:edit|create|delete|read)$/.test(mention.verb);
    if (mention.scope === 'vague' || isDangling) continue;
    talk.bans.push({ at, mention });
    addBan(ledger, { at, asked: null, mention, lasting, turn: ledger.turn });
  }
}
