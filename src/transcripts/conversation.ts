import type { Diagnostic } from '../input/diagnostic.ts';
import { InputError } from '../input/diagnostic.ts';
import type { HeapBudget } from '../input/heap-budget.ts';
import { MAX_DAMAGED_LINES, MAX_SAVED_OUTPUT } from '../input/limits.ts';
import type { Call, Context, Event, HumanWords, Marker, Outcome } from '../session/event.ts';
import type { Gap, ModelUsage, Place } from '../session/session.ts';
import type { DamageReport } from './json/damage.ts';
import { readSideFile } from './source-file.ts';

/** Where and when something was recorded. `key` is the host's id for it, which need not be unique. */
export interface Origin {
  key: string;
  place: Place;
  time: number | null;
}

/** What a reader knows of the subagent that a call started. */
export interface Delegation {
  /** The host's id for the call. */
  callId: string;
  /** The id of the subagent's conversation, to be looked for among the other files. */
  child?: string;
  /** The subagent's conversation, where the parent's file holds it. */
  inline?: Conversation;
  /** Fills in the subagent's calls from notes in the parent's file, for want of its own. Says whether that was all. */
  replay?: (conversation: Conversation) => boolean;
  /** No dialog could be shown, to the subagent either. */
  unattended: boolean;
}

/** What the conversations of one session have in common while it is read. */
export interface Reading {
  /** How often each key has been used. */
  keys: Map<string, number>;
  gaps: Gap[];
  diagnostics: Diagnostic[];
  /** Characters of saved output that have been read. */
  saved: number;
  events: HeapBudget;
}

type Details<T extends Event> = Omit<T, 'type' | 'id' | 'thread' | 'agent' | 'place' | 'time'>;

/** The events of one agent, as a reader writes them down. Subagents are joined to it afterwards. */
export class Conversation {
  readonly events: Event[] = [];
  readonly delegations = new Map<Call, Delegation>();
  /** Every branch on record, the latest last. */
  readonly branches = new Set<string>();
  /** One entry for each reply of a model. */
  usage: ModelUsage[] = [];
  usageIncludesSubagents = false;
  cost: number | null = null;
  /** The agent that is active now. */
  agent: string;
  tools?: string[];
  workspace: string | null = null;
  keepsHumanWords = true;
  startsMidway = false;
  endsMidTurn = false;
  /** Inherited from the delegation, for a subagent. */
  readonly unattended: boolean;
  readonly #reading: Reading;

  constructor(reading: Reading, agent = 'main', unattended = false) {
    this.#reading = reading;
    this.agent = agent;
    this.unattended = unattended;
  }

  /** A conversation for a subagent whose records are among this one's. */
  subagent(agent: string, unattended: boolean): Conversation {
    return new Conversation(this.#reading, agent, unattended);
  }

  /** A long output that the host saved in a side file. Null if that is gone, or the session has had its fill of them. */
  savedOutput(folder: string, inner: string, cwd: string): string | null {
    const text = this.#reading.saved < MAX_SAVED_OUTPUT ? readSideFile(folder, inner, cwd) : null;
    this.#reading.saved += text?.length ?? 0;
    return text;
  }

  human(origin: Origin, words: Details<HumanWords>): void {
    if (words.text.trim()) this.events.push(Object.assign(this.#event('human', origin), words));
  }

  message({ key, place, time }: Origin, text: string): void {
    if (!text.trim()) return;
    this.events.push({ type: 'message', id: this.#idOf(key, place), thread: 0, agent: this.agent, place, time, text });
  }

  marker(origin: Origin, kind: Marker['kind'], text = ''): void {
    this.events.push(Object.assign(this.#event('marker', origin), { kind, text }));
  }

  context(origin: Origin, file: Details<Context>): void {
    if (file.path) this.events.push(Object.assign(this.#event('context', origin), file));
  }

  outcome(origin: Origin, outcome: Details<Outcome>): void {
    this.events.push(Object.assign(this.#event('outcome', origin), outcome));
  }

  /** A call with no result yet. The reader fills that in. Its fields are written out, since spreading is slow. */
  call({ key, place, time }: Origin, request: Pick<Call, 'tool' | 'input' | 'action' | 'batch' | 'cwd'>): Call {
    const call: Call = {
      type: 'call',
      id: this.#idOf(key, place),
      thread: 0,
      agent: this.agent,
      place,
      time,
      tool: request.tool,
      input: request.input,
      action: request.action,
      batch: request.batch,
      cwd: request.cwd,
      status: 'pending',
      permission: 'unknown',
      output: '',
      exitCode: null,
    };
    this.events.push(call);
    return call;
  }

  readonly damaged: DamageReport = (place, message, recovered = false) => {
    if (this.#reading.diagnostics.length >= MAX_DAMAGED_LINES) {
      const refusal = `The session is past the limit of ${MAX_DAMAGED_LINES} damaged lines. Copy or export it again.`;
      throw new InputError(refusal, { file: place.file });
    }
    if (!recovered) this.#reading.gaps.push({ kind: 'damaged', place });
    const line = place.line === null ? {} : { line: place.line };
    this.#reading.diagnostics.push({ severity: 'warning', file: place.file, ...line, message });
  };

  /** A result with no call shows that a call was lost, unless it opens a transcript that is known to start midway. */
  resultAlone(place: Place, beforeAnyCall: boolean): void {
    if (!(beforeAnyCall && this.startsMidway))
      this.damaged(place, 'This is the result of a call that is not on record.');
  }

  #event<Type extends Event['type']>(type: Type, { key, place, time }: Origin) {
    return { type, id: this.#idOf(key, place), thread: 0, agent: this.agent, place, time };
  }

  /** Ids follow the host's own, so that they stay the same as a transcript grows. Repeats are numbered. */
  #idOf(key: string, { file }: Place): string {
    this.#reading.events.spend(1, file);
    const stem = (key.includes('#') ? key.replaceAll('#', '') : key) || 'event';
    const uses = (this.#reading.keys.get(stem) ?? 0) + 1;
    this.#reading.keys.set(stem, uses);
    return uses === 1 ? stem : `${stem}#${uses}`;
  }
}
