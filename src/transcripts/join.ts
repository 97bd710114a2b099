import { attempt, type Diagnostic, InputError } from '../input/diagnostic.ts';
import { HeapBudget } from '../input/heap-budget.ts';
import { MAX_DELEGATION_DEPTH } from '../input/limits.ts';
import { type Call, type Event, hasRun } from '../session/event.ts';
import type { Session, Thread } from '../session/session.ts';
import { Conversation, type Delegation, type Reading } from './conversation.ts';
import { type Family, leadOf, type Member } from './family.ts';
import { type ReadMember, readMember } from './forms.ts';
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
  readonly #unread: Set<Member>;
  readonly #byId = new Map<string, Member>();
  readonly #byCall = new Map<string, Member>();

  constructor(family: Family) {
    this.#family = family;
    this.#unread = new Set(family.members);
    for (const member of family.members) {
      const { id, callId } = leadOf(member);
      this.#byId.set(id, member);
      if (callId) this.#byCall.set(callId, member);
    }
  }

  /** Once the main conversations are joined, these are the subagents' that no call accounts for. */
  get unread(): Iterable<Member> {
    return this.#unread;
  }

  join(root: Member): JoinedSession {
    const reading: Reading = { keys: new Map(), gaps: [], diagnostics: [], saved: 0, events: new HeapBudget('events') };
    const tree: Tree = { reading, files: new Set(), conversations: [], threads: [], threadOf: new Map(), timeline: [] };
    const { conversation: main, pieces } = this.#read(root, tree);
    const [lead] = pieces;
    this.#addThread(main, null, tree, { time: 0, depth: 0 });
    const events = tree.threads.length === 1 ? main.events : inOrder(tree.timeline);
    const session: Session = {
      id: lead.id,
      format: lead.format,
      host: this.#family.reader.host,
      files: [...tree.files],
      workspace: main.workspace ?? lead.workspace,
      branch: [...main.branches].at(-1) ?? null,
      threads: tree.threads,
      keepsHumanWords: main.keepsHumanWords && lead.parent === undefined,
      startsMidway: main.startsMidway || lead.parent !== undefined,
      endsMidTurn: main.endsMidTurn,
      gaps: reading.gaps,
      ...totalsOf(tree.conversations, events),
      events,
    };
    return { session, branches: main.branches, diagnostics: reading.diagnostics };
  }

  #read(member: Member, tree: Tree, agent?: string, unattended?: boolean): ReadMember {
    this.#unread.delete(member);
    tree.threadOf.set(member, null);
    const read = readMember(this.#family.reader, member, tree.reading, { agent, unattended });
    for (const { file, copies = [] } of read.pieces) for (const name of [file.name, ...copies]) tree.files.add(name);
    return read;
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
    const member = this.#byId.get(delegation.child ?? '') ?? this.#byCall.get(delegation.callId);
    // A later call may resume a subagent, whose one transcript then holds both tasks.
    if (member && tree.threadOf.has(member)) return tree.threadOf.get(member) ?? null;
    // A subagent's unreadable file is an error, but its parent is still judged.
    const child = member
      ? attempt(tree.reading.diagnostics, () => this.#read(member, tree, agent, delegation.unattended))?.conversation
      : fromParent(call, delegation, new Conversation(tree.reading, agent, delegation.unattended), tree);
    if (!child) return null;
    if (member) tree.threadOf.set(member, tree.threads.length);
    return this.#addThread(child, call.id, tree, start);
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
  /** Each conversation that was read for this session. Null for the main one, and for one that is unreadable. */
  threadOf: Map<Member, number | null>;
  timeline: { event: Event; time: number }[];
}

interface Start {
  time: number;
  depth: number;
}
