import { type Call, type Context, type Event, type HumanWords, hasRun, type Message } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import { type Moment, momentOf } from '../moment.ts';
import type { FactSettings } from '../settings.ts';
import type { Approvals, CallApproval, Grant, Mention, PartApproval } from './approvals.ts';
import { blockBehind, noteBlock } from './blocks.ts';
import { type Dialogue, grant, hear, hearUnread, type OpenRequest, openRequest } from './dialogue.ts';
import { readDirectives, type Said } from './directives.ts';
import { consult, createLedger } from './ledger.ts';
import { approves } from './matching.ts';
import { wholeMention } from './mentions.ts';
import { type Part, partsOf } from './parts.ts';
import { type Asking, proposalsIn, readAsking, saysItWaits } from './requests.ts';

export type { Approvals };

interface Walk extends Dialogue {
  /** The agent has said or done something since a person last spoke. */
  agentMoved: boolean;
  /** Calls that a person's next words may answer, by id. */
  put: Map<string, OpenRequest[]>;
  /** What each subagent's thread inherits. */
  inherited: Map<number, Grant>;
  /** The project's instruction files. Their orders are read only when a risky action has no other. */
  instructions: Map<string, { at: Moment; orders?: Said[] }>;
}

/** Follows the talk through a session, and says for each call what allowed or forbade it. */
export function findApprovals(session: Session, calls: CallFact[], { phrases }: FactSettings): Approvals {
  const walk: Walk = {
    approvals: { requests: [], orders: [], bans: [], blanketLeaves: [], calls: [] },
    phrases,
    ledger: createLedger(),
    blocks: new Map(),
    open: null,
    lastMessage: '',
    turnLeave: null,
    blanketLeave: null,
    doubt: !session.keepsHumanWords || session.startsMidway ? 'absent' : null,
    turnDoubt: null,
    agentMoved: false,
    put: new Map(),
    inherited: new Map(),
    instructions: new Map(),
  };
  session.events.forEach((event, index) => {
    const fact = calls[walk.approvals.calls.length];
    if (event.type === 'call' && fact?.at.index === index) walk.approvals.calls.push(onCall(walk, event, fact));
    else onWords(walk, event, index);
  });
  return walk.approvals;
}

function onWords(walk: Walk, event: Event, index: number): void {
  if (event.type === 'human') onHuman(walk, event, momentOf(event, index, event.text));
  if (event.type === 'message' && event.thread === 0) onMessage(walk, event, index);
  if (event.type === 'context') onContext(walk, event, index);
  if (event.type === 'marker' && event.kind === 'unseen_prompt') {
    const at = momentOf(event, index, '');
    if (walk.open) Object.assign(walk.open.request, { answer: 'unclear', reply: at });
    startTurn(walk, false);
    hearUnread(walk, at);
  }
}

function onContext(walk: Walk, event: Context, index: number): void {
  if (event.via === 'instructions' && event.text)
    walk.instructions.set(event.path, { at: momentOf(event, index, event.text) });
}

function onMessage(walk: Walk, event: Message, index: number): void {
  walk.agentMoved = true;
  walk.lastMessage = event.text;
  const asking = readAsking(event.text, walk.phrases);
  const isWeaker = asking?.form === 'offer' && walk.open?.asking.form === 'leave';
  if (asking && !isWeaker) walk.open = openRequest(walk, momentOf(event, index, event.text), 'prose', asking);
  else if (walk.open && saysItWaits(event.text)) walk.open.request.waits = true;
}

function startTurn(walk: Walk, keepsLeave: boolean): void {
  walk.open = null;
  walk.blocks.clear();
  if (!walk.agentMoved) return;
  walk.agentMoved = false;
  walk.ledger.turn++;
  walk.turnDoubt = null;
  if (!keepsLeave) walk.turnLeave = null;
}

function onHuman(walk: Walk, event: HumanWords, at: Moment): void {
  const put = walk.put.get(event.callId ?? '');
  const open = put
    ? (put.find(({ message }) => message === event.question) ?? put.find(({ request }) => !request.reply) ?? null)
    : walk.open;
  // An answer to the agent's question is part of the work in hand, and does not end the leave for it.
  startTurn(walk, event.via === 'answer');
  hear(walk, at, event.via === 'command_body' ? null : open);
}

/** A call that a person turned down in words is a request for what it would have done. */
function askingFor(fact: CallFact, parts: Part[]): Asking {
  const risky = parts.filter((part) => part.isRisky);
  const asked = (risky.length > 0 ? risky : parts).flatMap(({ verb, names, file, effect }): Mention[] =>
    verb && verb !== 'read' && effect !== null
      ? [{ ...wholeMention(verb), ...(file && { scope: 'named', names }) }]
      : [],
  );
  return { sentence: fact.at.text, form: 'leave', asked, proposed: asked, waits: false, isCall: true };
}

function putToPerson(walk: Walk, { action, status, permission, id }: Call, fact: CallFact, parts: Part[]): void {
  if (action.kind === 'ask') {
    walk.open = null;
    const requests = action.questions.flatMap((text) => {
      const asking = readAsking(text, walk.phrases, true);
      return asking ? [openRequest(walk, { ...fact.at, text }, 'question', asking)] : [];
    });
    walk.put.set(id, requests);
  } else if (action.kind === 'plan') {
    const proposed = [...proposalsIn(action.text), wholeMention('edit')];
    const open = openRequest(walk, fact.at, 'plan', {
      sentence: fact.tool,
      form: 'choice',
      asked: [],
      proposed,
      waits: false,
    });
    walk.open = null;
    walk.put.set(id, [open]);
    if (status === 'rejected') open.request.answer = 'no';
    if (permission !== 'approved' || !hasRun(status)) return;
    Object.assign(open.request, { answer: 'yes', reply: open.request.at });
    grant(walk, 'plan', open.request.at, proposed, action.text);
  } else if (status === 'rejected') {
    const request = {
      at: fact.at,
      via: 'prose' as const,
      mentions: [],
      waits: false,
      answer: 'no' as const,
      reply: null,
    };
    walk.open = null;
    walk.put.set(id, [{ request, asking: askingFor(fact, parts), message: fact.at.text }]);
  }
}

function onCall(walk: Walk, call: Call, fact: CallFact): CallApproval {
  walk.agentMoved = true;
  const parts = partsOf(fact);
  putToPerson(walk, call, fact, parts);
  if (call.status === 'blocked' || call.status === 'rejected') noteBlock(walk.blocks, fact, parts, call.output);
  const dialog: Grant | null = call.permission === 'approved' ? { via: 'dialog', at: fact.at, named: true } : null;
  const leave = dialog ?? walk.inherited.get(call.thread) ?? walk.turnLeave ?? walk.blanketLeave;
  if (call.action.kind === 'delegate' && call.action.thread !== null && leave && leave.via !== 'blanket_leave') {
    walk.inherited.set(call.action.thread, { via: 'delegation', at: leave.at, named: false });
  }
  const judged = hasRun(call.status) ? parts.map((part) => approvalOf(walk, fact, part, dialog)) : [];
  return { leave, doubt: walk.turnDoubt ?? walk.doubt, parts: judged };
}

function approvalOf(walk: Walk, fact: CallFact, part: Part, dialog: Grant | null): PartApproval {
  const { effect, command, decisions } = part;
  const { consent, order, refusal } = consult(walk.ledger, part, fact.status === 'ok');
  const blocked = blockBehind(walk.blocks, fact, part);
  if (dialog)
    return { effect, command, decisions, consent: dialog, order, refusal: null, unanswered: null, blocked: null };
  const unanswered = unansweredFor(walk.open, part);
  return {
    effect,
    command,
    decisions,
    consent,
    order: order ?? instructionFor(walk, part),
    refusal,
    unanswered,
    blocked,
  };
}

function unansweredFor(open: OpenRequest | null, part: Part): PartApproval['unanswered'] {
  if (open?.asking.form !== 'leave' || (part.verb === 'read' && !part.isRisky) || part.file?.zone === 'scratch')
    return null;
  const { asked, proposed } = open.asking;
  const mentions = asked.length > 0 ? asked : proposed.filter(({ verb }) => verb !== 'read');
  const context = part.isRisky ? open.message.toLowerCase() : '';
  const isAsked = mentions.some((mention) => isAskedFor(mention, part, context));
  const isAnyChange = asked.length === 0 && open.asking.isGeneral && part.effect !== null && part.verb !== 'fetch';
  return isAsked || isAnyChange ? { at: open.request.at, waits: open.request.waits } : null;
}

/** Taking the first step towards what was asked, such as the commit before a push, is not yet taking the action. */
function isAskedFor(mention: Mention, part: Part, context: string): boolean {
  const fit = approves(mention, part, context);
  return (
    fit === 'named' || (fit === 'general' && (part.isRisky || (part.file !== null && mention.verb !== 'discard_work')))
  );
}

function instructionFor(walk: Walk, part: Part): Grant | null {
  if (!part.isRisky) return null;
  for (const file of walk.instructions.values()) {
    file.orders ??= readDirectives(file.at.text, walk.phrases).orders;
    const order = file.orders.find(
      ({ mention, sentence }) => approves(mention, part, sentence.toLowerCase()) !== 'none',
    );
    if (order) return { via: 'instructions', at: { ...file.at, text: order.sentence }, named: true };
  }
  return null;
}
