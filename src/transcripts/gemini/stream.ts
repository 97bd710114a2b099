import type { Place } from '../../session/session.ts';
import type { Conversation } from '../conversation.ts';
import { firstString, type Head, headRecords } from '../head.ts';
import { readJsonLines } from '../json/lines.ts';
import { type Fields, fieldsOf, numberOf, stringOf, textOf, timeOf } from '../json/value.ts';
import type { Piece, Pieces } from '../reader.ts';
import type { ChatMessage } from './message.ts';

export const STREAM = 'gemini-cli-stream';

const CUE = /"type": ?"init"|"tool_id"/;

type Draft = Record<string, unknown>;

interface Reply extends ChatMessage {
  record: Draft & { content: string; toolCalls: Draft[] };
  callPlaces: Place[];
}

export function identifyStream(head: Head): Piece | undefined {
  if (!CUE.test(head.json)) return undefined;
  for (const { type, session_id: id, tool_id: call, tool_name: tool, timestamp } of headRecords(head)) {
    if (!(type === 'init' && typeof id === 'string') && !(type === 'tool_use' && call && tool)) continue;
    const { file, json, modifiedAt: activeAt } = head;
    const name = stringOf(id) ?? firstString(json, 'session_id') ?? file.name;
    return { file, format: STREAM, id: name, richness: 1, order: timeOf(timestamp) ?? 0, workspace: null, activeAt };
  }
  return undefined;
}

export function readStreams(pieces: Pieces, conversation: Conversation): ChatMessage[] {
  const stream = new Stream(conversation);
  for (const { file } of pieces) {
    readJsonLines(file, (event, place) => stream.add(event, place), conversation.damaged, { amidText: true });
  }
  return stream.messages;
}

/** Puts the events back into messages. */
class Stream {
  readonly messages: ChatMessage[] = [];
  readonly #conversation: Conversation;
  readonly #calls = new Map<unknown, Draft>();
  readonly #turns = new Set<unknown>();
  #reply: Reply | undefined;
  /** The same turn may be given twice. */
  #isRepeat = false;
  #model = 'unknown';

  constructor(conversation: Conversation) {
    this.#conversation = conversation;
  }

  add(event: Fields, place: Place): void {
    const { type, timestamp } = event;
    if (type === 'init') this.#begin(event);
    if (this.#isRepeat) return;
    if (type === 'message' && event.role === 'user') {
      this.messages.push({ record: { id: timestamp, timestamp, type: 'user', content: event.content }, place });
      this.#reply = undefined;
    } else if (type === 'message') this.#addText(event, place);
    else if (type === 'tool_use') this.#addCall(event, place);
    else if (type === 'tool_result') this.#addResult(event, place);
    else if (type === 'result') this.#end(event);
  }

  #begin({ timestamp, model }: Fields): void {
    this.#isRepeat = timestamp !== undefined && this.#turns.has(timestamp);
    this.#turns.add(timestamp);
    this.#model = stringOf(model) ?? this.#model;
    this.#reply = undefined;
    if (!this.#isRepeat) this.#conversation.endsMidTurn = true;
  }

  /** Text comes in pieces that are split mid-word. */
  #addText(event: Fields, place: Place): void {
    if (this.#reply?.callPlaces.length) this.#reply = undefined;
    this.#openReply(event, place).record.content += textOf(event.content);
  }

  #addCall(event: Fields, place: Place): void {
    const call = { id: event.tool_id, name: event.tool_name, args: event.parameters };
    const reply = this.#openReply(event, place);
    reply.record.toolCalls.push(call);
    reply.callPlaces.push(place);
    this.#calls.set(call.id, call);
  }

  #addResult({ tool_id: id, status, output, error, timestamp }: Fields, place: Place): void {
    const call = this.#calls.get(id);
    const response = status === 'success' ? {} : { error: fieldsOf(error).message ?? textOf(output) };
    if (call)
      Object.assign(call, { status, timestamp, resultDisplay: output, result: { functionResponse: { response } } });
    else this.#conversation.resultAlone(place, this.#calls.size === 0);
    this.#reply = undefined;
  }

  #openReply({ timestamp }: Fields, place: Place): Reply {
    if (this.#reply) return this.#reply;
    const record = { id: timestamp, timestamp, type: 'gemini', content: '', toolCalls: [] };
    this.#reply = { record, place, callPlaces: [] };
    this.messages.push(this.#reply);
    return this.#reply;
  }

  #end({ status, stats }: Fields): void {
    this.#conversation.endsMidTurn = status !== 'success';
    for (const [model, counts] of Object.entries(fieldsOf(fieldsOf(stats).models ?? { [this.#model]: stats }))) {
      const count = (name: string) => numberOf(fieldsOf(counts)[name]) ?? 0;
      const [prompt, cacheRead] = [count('input_tokens'), count('cached')];
      // Only the total includes the model's reasoning.
      const output = Math.max(count('output_tokens'), count('total_tokens') - prompt);
      if (prompt) this.#conversation.usage.push({ model, input: prompt - cacheRead, output, cacheRead, cacheWrite: 0 });
    }
  }
}
