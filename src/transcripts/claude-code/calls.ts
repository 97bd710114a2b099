import type { Call } from '../../session/event.ts';
import { actionOf } from '../common-tools.ts';
import type { Conversation, Delegation, Origin } from '../conversation.ts';
import { type Fields, fieldsOf, stringOf, stringsOf, textOf } from '../json/value.ts';
import type { Attendance } from './attendance.ts';
import { Background, type Notice } from './background.ts';
import { keepOriginal } from './bulk.ts';
import { contentText } from './content.ts';
import { addOutput, agentIdOf, backgroundIdOf, isCut } from './output.ts';
import { failureOf, type Result, rejectionWords, resultOf } from './result.ts';
import { TaskList } from './task-list.ts';
import { TOOLS } from './tools.ts';

/** The text of a long output that the host saved under this file name. */
export type SavedOutput = (name: string) => string | null;

interface Issued {
  /** The host's id. */
  id: string;
  call: Call;
  conversation: Conversation;
  delegation?: Delegation;
}

interface EarlyResult {
  block: Fields;
  record: Fields;
  origin: Origin;
  beforeAnyCall: boolean;
}

/** Pairs calls with their results, which come in any order, and at times before the call. */
export class CallBook {
  readonly #attendance: Attendance;
  readonly #savedOutput: SavedOutput;
  /** Ids collide where a tool has blanked them, so those of the latest batch wait in a queue. */
  readonly #waiting = new Map<string, { queue: Issued[]; next: number }>();
  readonly #early = new Map<string, EarlyResult>();
  /** Delegations whose subagent has not been met, by the call's id and by its prompt. */
  readonly #delegations = new Map<string, Issued>();
  readonly #background = new Background();
  readonly #tasks = new TaskList();

  constructor(attendance: Attendance, savedOutput: SavedOutput) {
    this.#attendance = attendance;
    this.#savedOutput = savedOutput;
  }

  issue(conversation: Conversation, block: Fields, origin: Origin, where: Pick<Call, 'batch' | 'cwd'>): void {
    const id = textOf(block.id);
    const tool = textOf(block.name);
    const action = actionOf(TOOLS, tool, fieldsOf(block.input));
    const request = { tool, input: block.input, action, batch: where.batch, cwd: where.cwd ?? conversation.workspace };
    const call = conversation.call({ key: id, place: origin.place, time: origin.time }, request);
    const issued: Issued = { id, call, conversation };
    if (action.kind === 'delegate') {
      issued.delegation = { callId: id, unattended: false };
      conversation.delegations.set(call, issued.delegation);
      this.#delegations.set(id, issued).set(action.prompt, issued);
    }
    this.#attendance.infer(call, issued.delegation);
    const waiting = this.#waiting.get(id);
    if (waiting?.queue[0]?.call.batch === where.batch) waiting.queue.push(issued);
    else this.#waiting.set(id, { queue: [issued], next: 0 });
    const early = this.#early.size > 0 && this.#early.get(id);
    if (!early) return;
    this.#early.delete(id);
    this.settle(early.block, early.record, early.origin);
  }

  settle(block: Fields, record: Fields, origin: Origin): void {
    const id = textOf(block.tool_use_id);
    const waiting = this.#waiting.get(id);
    if (!waiting) this.#early.set(id, { block, record, origin, beforeAnyCall: this.#waiting.size === 0 });
    const issued = waiting?.queue[waiting.next];
    if (!waiting || !issued) return;
    waiting.next++;
    const { call, delegation } = issued;
    const result = resultOf(block, record);
    if (delegation) delegation.child = agentIdOf(result);
    if (result.decider === 'host') decidedByProgram(call);
    if (result.decider === 'person') this.#attendance.noteDialog();
    if (result.isError) this.#fail(issued, result, origin);
    else this.#succeed(issued, result, origin);
    if (call.action.kind === 'shell' && isCut(call.output)) call.outputCut = true;
  }

  /** A hook answered the call's dialog in the person's place. */
  allowByHook(id: string): void {
    const waiting = this.#waiting.get(id);
    const issued = waiting?.queue[waiting.next] ?? waiting?.queue.at(-1);
    if (issued) decidedByProgram(issued.call);
  }

  reportLostCalls(conversation: Conversation): void {
    for (const { origin, beforeAnyCall } of this.#early.values()) conversation.resultAlone(origin.place, beforeAnyCall);
  }

  /** Returns the kind of call that has ended. */
  notify(notice: Notice, origin: Origin): string | undefined {
    return this.#background.notify(notice, origin)?.action.kind;
  }

  /** A conversation for the subagent that this call, or this prompt, started. */
  startSubagent({ callId, prompt }: { callId?: string; prompt?: unknown }): Conversation | undefined {
    const { call, conversation, delegation } = this.#delegations.get(callId ?? contentText(prompt)) ?? {};
    if (!conversation || !delegation || call?.action.kind !== 'delegate') return undefined;
    delegation.inline ??= conversation.subagent(call.action.agent, delegation.unattended);
    delegation.inline.workspace = conversation.workspace;
    return delegation.inline;
  }

  #fail({ call, conversation }: Issued, result: Result, origin: Origin): void {
    Object.assign(call, failureOf(result));
    if (call.status === 'rejected') {
      this.#attendance.noteDialog();
      conversation.human(origin, { text: rejectionWords(result), via: 'rejection', callId: call.id });
    } else if (result.decider === 'person') call.permission = 'approved';
  }

  #succeed({ id, call, conversation }: Issued, result: Result, origin: Origin): void {
    addOutput(call, result, this.#savedOutput);
    const taskId = backgroundIdOf(call, result);
    if (taskId !== undefined) this.#background.start([taskId, id], call, conversation);
    call.status = taskId !== undefined || result.details.interrupted === true ? 'unfinished' : 'ok';
    if (result.decider === 'person') call.permission = 'approved';
    call.action = this.#tasks.apply(call.tool, fieldsOf(call.input), result) ?? call.action;
    completeAction(call, result);
    this.#background.notePoll(call, origin);
    if (call.action.kind !== 'ask') return;
    this.#attendance.noteDialog();
    for (const [question, answer] of Object.entries(fieldsOf(result.details.answers))) {
      const text = stringOf(answer) ?? stringsOf(answer).join(', ');
      conversation.human(origin, { text, via: 'answer', callId: call.id, question });
    }
  }
}

function decidedByProgram(call: Call): void {
  call.permission = 'unattended';
  if (call.inferred) call.inferred = false;
}

/** Adds what only the result tells. */
function completeAction(call: Call, { text, details, decider }: Result): void {
  const { action } = call;
  // The host explains, and does not flag, the exit code 1 of a search with no match or a diff with differences.
  if (action.kind === 'shell' && call.status === 'ok') call.exitCode = details.returnCodeInterpretation ? 1 : 0;
  if (action.kind === 'plan') {
    action.text = stringOf(details.plan) ?? action.text;
    if (decider !== 'host' && text.startsWith('User has approved')) call.permission = 'approved';
  }
  const change = action.kind === 'edit' ? action.changes[0] : undefined;
  if (!change) return;
  if (details.type === 'create' || text.startsWith('File created successfully')) change.operation = 'create';
  keepOriginal(change, details);
}
