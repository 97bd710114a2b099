import {
  type Call,
  type Context,
  type Event,
  type HumanWords,
  hasRun,
  type Marker,
  type Message,
} from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import { momentOf, quoting } from '../moment.ts';
import type { Phrases } from '../settings.ts';
import { Directives } from './directives.ts';
import { Exchange } from './exchange.ts';
import { isHumanTurn } from './human-turn.ts';
import { type OpenRequest, requestsBy } from './open-request.ts';
import type { Outline, Scene } from './outline.ts';
import { type Remark, Remarks } from './remarks.ts';

interface Draft extends Outline {
  phrases: Phrases;
  scene: Scene;
  agentMoved: boolean;
  /** How many of the agent's messages came before the latest call. */
  glanced: number;
  /** The agent's latest message, and the questions that a person has answered since. */
  lastMessage: string;
  lastExchange: Exchange | null;
  putByCall: Map<string, OpenRequest[]>;
  answered: Set<OpenRequest>;
}

export function outlineOf(session: Session, calls: CallFact[], phrases: Phrases): Outline {
  const draft: Draft = {
    calls,
    scenes: [],
    steps: [],
    remarks: new Remarks(phrases),
    put: [],
    delegations: [],
    isPartial: !session.keepsHumanWords || session.startsMidway,
    phrases,
    scene: {
      steps: 0,
      heard: null,
      turn: 0,
      turnSince: -1,
      leaveSince: -1,
      openSince: -1,
      mayAskLeave: false,
      instructions: new Map(),
    },
    agentMoved: false,
    glanced: 0,
    lastMessage: '',
    lastExchange: null,
    putByCall: new Map(),
    answered: new Set(),
  };
  const { events } = session;
  for (let index = 0; index < events.length; index++) addEvent(draft, events[index] as Event, index);
  return draft;
}

function addEvent(draft: Draft, event: Event, index: number): void {
  const { type } = event;
  if (type === 'call') addCall(draft, event, index);
  else if (type === 'message') addMessage(draft, event, index);
  else if (type === 'context') addInstructions(draft, event, index);
  else if (isHumanTurn(event)) addHumanTurn(draft, event, index);
}

function addMessage(draft: Draft, message: Message, index: number): void {
  if (message.thread !== 0) return;
  const at = momentOf(message, index, message.text);
  draft.agentMoved = true;
  draft.lastMessage = at.text;
  draft.remarks.add(at, draft.scene.openSince);
}

function addCall(draft: Draft, call: Call, index: number): void {
  const fact = draft.calls[draft.scenes.length];
  if (fact?.at.index !== index) return;
  const { kind } = fact;
  draft.agentMoved = true;
  if (kind === 'ask' || kind === 'plan' || call.status === 'rejected') putToPerson(draft, call, fact);
  if (kind === 'delegate' && call.action.kind === 'delegate' && call.action.thread !== null)
    draft.delegations.push({ at: fact.at, call: draft.scenes.length, thread: call.action.thread });
  if (draft.glanced < draft.remarks.all.length) glanceAtMessages(draft);
  draft.scenes.push(draft.scene);
}

function glanceAtMessages(draft: Draft): void {
  const { remarks } = draft;
  while (draft.glanced < remarks.all.length) {
    const remark = remarks.all[draft.glanced++] as Remark;
    if (remark.at.index > draft.scene.openSince && remarks.mayAskLeave(remark))
      draft.scene = { ...draft.scene, mayAskLeave: true };
  }
}

function putToPerson(draft: Draft, call: Call, fact: CallFact): void {
  const requests = requestsBy(call, fact, draft.phrases);
  const request = requests[0];
  draft.putByCall.set(call.id, requests);
  for (const each of requests) draft.put.push(each);
  if (request && call.action.kind === 'plan' && call.permission === 'approved' && hasRun(call.status)) {
    draft.steps.push({
      kind: 'plan',
      at: quoting(fact.at, fact.tool),
      request,
      text: call.action.text,
      firstCall: draft.scenes.length,
    });
    draft.answered.add(request);
  }
  draft.scene = { ...draft.scene, steps: draft.steps.length, openSince: fact.at.index, mayAskLeave: false };
}

function addInstructions(draft: Draft, event: Context, index: number): void {
  const { instructions } = draft.scene;
  if (event.via !== 'instructions' || !event.text || instructions.get(event.path)?.at.text === event.text) return;
  const file = { at: momentOf(event, index, event.text), said: new Directives(event.text, draft.phrases) };
  draft.scene = { ...draft.scene, instructions: new Map(instructions).set(event.path, file) };
}

function addHumanTurn(draft: Draft, event: HumanWords | Marker, index: number): void {
  const { scene, agentMoved } = draft;
  const isWords = event.type === 'human';
  const turn = agentMoved ? scene.turn + 1 : scene.turn;
  const heard: Scene['heard'] = isWords
    ? exchangeOf(draft, event, index, turn)
    : { kind: 'unseen', at: momentOf(event, index, ''), after: scene };
  draft.agentMoved = false;
  draft.scene = {
    steps: draft.steps.push(heard),
    heard,
    turn,
    turnSince: agentMoved ? index - 1 : scene.turnSince,
    leaveSince: agentMoved && !(isWords && event.via === 'answer') ? index - 1 : scene.leaveSince,
    openSince: index,
    mayAskLeave: false,
    instructions: scene.instructions,
  };
}

function exchangeOf(draft: Draft, words: HumanWords, index: number, turn: number): Exchange {
  const put = words.via === 'command_body' ? null : putRequestFor(draft, words);
  const exchange = new Exchange(words, index, draft.phrases, {
    put,
    remarks: draft.remarks,
    openSince: draft.scene.openSince,
    lastMessage: draft.lastMessage,
    lastSpoke: draft.remarks.all.at(-1)?.at.index ?? -1,
    previous: draft.lastExchange,
    turn,
    firstCall: draft.scenes.length,
  });
  if (put) draft.answered.add(put);
  draft.lastMessage = exchange.topic;
  draft.lastExchange = exchange;
  return exchange;
}

/** Undefined where the words are not about a call. */
function putRequestFor(
  { putByCall, answered }: Draft,
  { callId, question }: HumanWords,
): OpenRequest | null | undefined {
  const put = callId === undefined ? undefined : putByCall.get(callId);
  return put && (put.find(({ message }) => message === question) ?? put.find((each) => !answered.has(each)) ?? null);
}
