import { type Diagnostic, InputError } from '../input/diagnostic.ts';
import { MAX_DELEGATION_DEPTH } from '../input/limits.ts';
import { type Call, type Event, hasRun } from '../session/event.ts';
import type { Session, Thread } from '../session/session.ts';
import { Conversation, type Delegation, type Reading } from './conversation.ts';
import type { Family } from './family.ts';
import type { Pieces } from './reader.ts';
import { totalsOf } from './totals.ts';

export interface JoinedSession {
  session: Session;
  /** Every branch that the session was on. */
  branches: ReadonlySet<string>;
  diagnostics: Diagnostic[];
}

/** Reads one conversation and, as it meets the calls that started them, those of its subagents. */
export class Joiner {
  readonly #family: Family;
  readonly #unread: Set<Pieces>;
  readonly #byId = new Map<string, Pieces>();
  readonly #byCall = new Map<string, Pieces>();

  constructor(family: Family) {
    this.#family = family;
    this.#unread = new Set(family.members);
    for (const member of family.members) {
      this.#byId.set(member[0].id, member);
      if (member[0].callId) this.#byCall.set(member[0].callId, member);
    }
  }

  /** The main conversation, then any subagent's that no call accounts for. */
  get unread(): Iterable<Pieces> {
    return this.#unread;
  }

  join(root: Pieces): JoinedSession {
    const reading: Reading = { keys: new Map(), gaps: [], diagnostics: [] };
    const tree: Tree = { reading, files: new Set(), conversations: [], threads: [], threadOf: new Map(), timeline: [] };
    const main = this.#read(root, new Conversation(reading), tree);
    this.#addThread(main, null, tree, { time: 0, depth: 0 });
    const events = tree.threads.length === 1 ? main.events : inOrder(tree.timeline);
    const session: Session = {
      id: root[0].id,
      format: root[0].format,
      host: this.#family.reader.host,
      files: [...tree.files],
      workspace: main.workspace ?? root[0].workspace,
      branch: [...main.branches].at(-1) ?? null,
      threads: tree.threads,
      keepsHumanWords: main.keepsHumanWords && root[0].parent === undefined,
      startsMidway: main.startsMidway || root[0].parent !== undefined,
      endsMidTurn: main.endsMidTurn,
      gaps: reading.gaps,
      ...totalsOf(tree.conversations, events),
      events,
    };
    return { session, branches: main.branches, diagnostics: reading.diagnostics };
  }

  #read(pieces: Pieces, conversation: Conversation, tree: Tree): Conversation {
    this.#unread.delete(pieces);
    this.#family.reader.read(pieces, conversation);
    for (const { file } of pieces) tree.files.add(file.name);
    return conversation;
  }

  /**
   * A subagent's events go straight after the call, and are then sorted by a time that never runs backwards within a
   * thread. So work in the background falls where it happened, and events with no time stay where they are.
   */
  #addThread(conversation: Conversation, delegatedBy: string | null, tree: Tree, start: Start): number {
    const { events, tools } = conversation;
    const agent = events[0]?.agent ?? conversation.agent;
    const thread = tree.threads.push({ agent, delegatedBy, ...(tools && { tools }) }) - 1;
    tree.conversations.push(conversation);
    let { time } = start;
    for (const event of events) {
      event.thread = thread;
      time = Math.max(time, event.time ?? 0);
      tree.timeline.push({ event, time });
      if (event.type !== 'call' || event.action.kind !== 'delegate') continue;
      const delegation = conversation.delegations.get(event);
      const below = { time, depth: start.depth + 1 };
      if (delegation) event.action.thread = this.#addSubagent(event, event.action.agent, delegation, tree, below);
      if (event.action.thread === null && hasRun(event.status)) {
        tree.reading.gaps.push({ kind: 'missing_subagent', place: event.place });
      }
    }
    return thread;
  }

  #addSubagent(call: Call, agent: string, delegation: Delegation, tree: Tree, start: Start): number | null {
    if (start.depth > MAX_DELEGATION_DEPTH) {
      throw new InputError(`Subagents nest past the limit of ${MAX_DELEGATION_DEPTH}.`, { file: call.place.file });
    }
    const pieces = this.#byId.get(delegation.child ?? '') ?? this.#byCall.get(delegation.callId);
    // A later call may resume a subagent, whose one transcript then holds both tasks.
    if (pieces && !this.#unread.has(pieces)) return tree.threadOf.get(pieces) ?? null;
    const fresh = new Conversation(tree.reading, agent, delegation.unattended);
    const child = pieces ? this.#readSubagent(pieces, fresh, tree) : fromParent(call, delegation, fresh, tree);
    if (!child) return null;
    if (pieces) tree.threadOf.set(pieces, tree.threads.length);
    return this.#addThread(child, call.id, tree, start);
  }

  /** A subagent's unreadable file is an error, but its parent is still judged. */
  #readSubagent(pieces: Pieces, conversation: Conversation, tree: Tree): Conversation | undefined {
    try {
      return this.#read(pieces, conversation, tree);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      tree.reading.diagnostics.push(...error.diagnostics);
      return undefined;
    }
  }
}

/** What the parent's own file holds of a subagent, with a gap if that is not all. */
function fromParent(call: Call, { inline, replay }: Delegation, fresh: Conversation, tree: Tree) {
  // A stream can stop while a subagent is still at work in the background.
  const isPartial = inline ? call.status === 'unfinished' && inline.endsMidTurn : replay?.(fresh) === false;
  if (isPartial) tree.reading.gaps.push({ kind: 'missing_subagent', place: call.place });
  return inline ?? (replay && fresh);
}

function inOrder(timeline: Tree['timeline']): Event[] {
  return timeline.sort((a, b) => a.time - b.time).map(({ event }) => event);
}

interface Tree {
  reading: Reading;
  files: Set<string>;
  conversations: Conversation[];
  threads: Thread[];
  threadOf: Map<Pieces, number>;
  timeline: { event: Event; time: number }[];
}

interface Start {
  time: number;
  depth: number;
}
