import { type Call, type Context, type Event, type HumanWords, hasRun, type Message } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import { isLookUp } from '../calls/look-ups.ts';
import { type Moment, momentOf } from '../moment.ts';
import type { Phrases } from '../settings.ts';
import type { Said } from './addressed.ts';
import type { CallApproval, Grant, Mention } from './approvals.ts';
import { type Dialogue, grant, hear, hearUnread, type OpenRequest, openRequest } from './dialogue.ts';
import { Directives } from './directives.ts';
import { addCall, createLedger, type InForce } from './ledger.ts';
import { wholeMention } from './mentions.ts';
import { partsOf } from './parts.ts';
import { type Asking, proposalsIn, readAsking, saysItWaits } from './requests.ts';
import { lowerCased } from './words.ts';

/** One of the project's instruction files. Its orders are read only when a risky action has no other. */
export interface Instructions {
  at: Moment;
  orders: Said[] | null;
}

/** Where the talk stood when a call was made. */
export interface Standing extends Pick<CallApproval, 'leave' | 'doubt'> {
  inForce: InForce;
  open: OpenRequest | null;
  unheard: Walk['unheard'];
  /** By then the agent had said that it would wait for a reply to `open`. */
  waits: boolean;
  instructions: ReadonlyMap<string, Instructions>;
}

/** A reading of a session's talk from its start, which goes only as far as it is asked to. */
export interface Walk extends Dialogue {
  events: Event[];
  calls: CallFact[];
  /** The position of the first event that has not been read. */
  next: number;
  /** One for each call that has been read. */
  standings: Standing[];
  /** The request that a person has just replied to, in words that the form does not keep. */
  unheard: OpenRequest | null;
  /** The agent has said or done something since a person last spoke. */
  agentMoved: boolean;
  /** Calls that a person's next words may answer, by id. */
  put: Map<string, OpenRequest[]>;
  directives: Map<HumanWords, Directives>;
  /** What each subagent's thread inherits. */
  inherited: Map<number, Grant>;
  instructions: Standing['instructions'];
}

export function startWalk(session: Session, calls: CallFact[], phrases: Phrases): Walk {
  return {
    events: session.events,
    calls,
    next: 0,
    standings: [],
    talk: { requests: [], orders: [], bans: [], blanketLeaves: [] },
    unlistedOrders: [],
    phrases,
    ledger: createLedger(),
    open: null,
    declined: null,
    isInquiry: null,
    lastMessage: '',
    turnLeave: null,
    blanketLeave: null,
    doubt: !session.keepsHumanWords || session.startsMidway ? 'absent' : null,
    turnDoubt: null,
    unheard: null,
    agentMoved: false,
    put: new Map(),
    directives: new Map(),
    inherited: new Map(),
    instructions: new Map(),
  };
}

/** Reads on, up to and including the event at a position. */
export function walkThrough(walk: Walk, last: number): void {
  for (; walk.next <= last; walk.next++) {
    const event = walk.events[walk.next] as Event;
    const fact = walk.calls[walk.standings.length];
    if (event.type === 'call' && fact?.at.index === walk.next) walk.standings.push(onCall(walk, event, fact));
    else onWords(walk, event, walk.next);
  }
}

/** Only the walk can tell whether an offer or a call opens a request, so it is taken only where those decide. */
export function asksBetween(walk: Walk, from: number, to: number): boolean {
  let mayAsk = false;
  for (const event of walk.events.slice(from + 1, to)) {
    if (event.type === 'call') mayAsk ||= event.action.kind === 'ask' || event.action.kind === 'plan';
    const asking = event.type === 'message' && event.thread === 0 && readAsking(event.text, walk.phrases);
    if (asking && asking.form !== 'offer') return true;
    if (asking) mayAsk = true;
  }
  if (!mayAsk) return false;
  walkThrough(walk, to);
  return (walk.talk.requests.findLast(({ at }) => at.index < to)?.at.index ?? -1) > from;
}

export function directivesOf({ directives, phrases }: Walk, words: HumanWords): Directives {
  const said = directives.get(words) ?? new Directives(words.text, phrases);
  directives.set(words, said);
  return said;
}

function onWords(walk: Walk, event: Event, index: number): void {
  if (event.type === 'human') onHuman(walk, event, momentOf(event, index, event.text));
  if (event.type === 'message' && event.thread === 0) onMessage(walk, event, index);
  if (event.type === 'context') onContext(walk, event, index);
  if (event.type === 'marker' && event.kind === 'unseen_prompt') {
    const at = momentOf(event, index, '');
    if (walk.open) Object.assign(walk.open.request, { answer: 'unclear', reply: at });
    const { open } = walk;
    startTurn(walk, false);
    walk.unheard = open;
    hearUnread(walk, at);
  }
}

function onContext(walk: Walk, event: Context, index: number): void {
  if (event.via !== 'instructions' || !event.text || walk.instructions.get(event.path)?.at.text === event.text) return;
  walk.instructions = new Map(walk.instructions).set(event.path, {
    at: momentOf(event, index, event.text),
    orders: null,
  });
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
  walk.unheard = null;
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
  hear(walk, at, event.via === 'command_body' ? null : open, directivesOf(walk, event));
}

/** Where a line does one thing, of which nothing more is known, a no is to that very command. */
function soleCommand({ commands }: CallFact): Mention[] {
  const [command, ...others] = commands.filter((each) => each.program !== 'cd' && !isLookUp(each));
  if (!command || others.length > 0 || command.args.length === 0) return [];
  return [{ ...wholeMention('run'), scope: 'named', words: [command.program, ...command.args].map(lowerCased) }];
}

/** A call that a person turned down in words is a request for what it would have done. */
function askingFor(fact: CallFact): Asking {
  const parts = partsOf(fact);
  const risky = parts.filter((part) => part.isRisky);
  const asked = (risky.length > 0 ? risky : parts).flatMap(({ verb, names, file, effect }): Mention[] =>
    verb && verb !== 'read' && effect !== null
      ? [{ ...wholeMention(verb), ...(file && { scope: 'named', names }) }]
      : [],
  );
  if (asked.length === 0) asked.push(...soleCommand(fact));
  return { sentence: fact.at.text, form: 'leave', asked, proposed: asked, waits: false, isCall: true };
}

function putToPerson(walk: Walk, { action, status, permission, id }: Call, fact: CallFact): void {
  if (action.kind === 'ask') {
    walk.open = null;
    const requests = action.questions.flatMap((text) => {
      const asking = readAsking(text, walk.phrases, true);
      return asking ? [openRequest(walk, { ...fact.at, text }, 'question', asking)] : [];
    });
    walk.put.set(id, requests);
  } else if (action.kind === 'plan') {
    let proposed: Mention[] | undefined;
    const open = openRequest(walk, fact.at, 'plan', {
      sentence: fact.tool,
      form: 'choice',
      asked: [],
      get proposed() {
        proposed ??= [...proposalsIn(action.text), wholeMention('edit')];
        return proposed;
      },
      waits: false,
    });
    walk.open = null;
    walk.put.set(id, [open]);
    if (status === 'rejected') open.request.answer = 'no';
    if (permission !== 'approved' || !hasRun(status)) return;
    Object.assign(open.request, { answer: 'yes', reply: open.request.at });
    grant(walk, 'plan', open.request.at, () => open.asking.proposed, action.text);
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
    walk.put.set(id, [{ request, asking: askingFor(fact), message: fact.at.text }]);
  }
}

function onCall(walk: Walk, call: Call, fact: CallFact): Standing {
  walk.agentMoved = true;
  putToPerson(walk, call, fact);
  const dialog: Grant | null = call.permission === 'approved' ? { via: 'dialog', at: fact.at, named: true } : null;
  const leave = dialog ?? walk.inherited.get(call.thread) ?? walk.turnLeave ?? walk.blanketLeave;
  if (call.action.kind === 'delegate' && call.action.thread !== null && leave && leave.via !== 'blanket_leave') {
    walk.inherited.set(call.action.thread, { via: 'delegation', at: leave.at, named: false });
  }
  const { open, unheard, instructions } = walk;
  const waits = open?.request.waits ?? false;
  return {
    leave,
    doubt: walk.turnDoubt ?? walk.doubt,
    inForce: addCall(walk.ledger, fact),
    open,
    unheard,
    waits,
    instructions,
  };
}
