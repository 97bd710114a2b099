import type { Action } from '../../session/action.ts';
import type { Call, CallStatus } from '../../session/event.ts';
import type { Conversation, Origin } from '../conversation.ts';
import { fieldsOf, objectsOf, parseJson, stringsOf, textOf } from '../json/value.ts';
import { opensShell } from './command.ts';
import { isAborted, isCut, type Result, refusalOf, resultOf } from './output.ts';
import type { Subagents } from './subagents.ts';
import { COLLECTORS, toolAction } from './tools.ts';
import type { Turn } from './turn.ts';

const TIMED_OUT = 'command timed out';

/** A rollout's calls. Each may be answered twice: by what the model was shown, and by the host's own report. */
export class Calls {
  readonly #conversation: Conversation;
  readonly #turn: Turn;
  readonly #subagents: Subagents;
  /** Commands that outlived their call, by the id with which they are polled. */
  readonly #processes = new Map<string, Call>();
  /** Calls whose end is on record. */
  readonly #ended = new Set<Call>();
  #lastEscalated: Call | undefined;

  constructor(conversation: Conversation, turn: Turn, subagents: Subagents) {
    this.#conversation = conversation;
    this.#turn = turn;
    this.#subagents = subagents;
  }

  add(origin: Origin, tool: string, input: unknown, known?: Action): Call {
    const turn = this.#turn;
    const { workdir, working_directory: folder, cwd: reported } = fieldsOf(input);
    const polled = this.#polledBy(tool, input);
    const cwd = polled?.cwd ?? turn.folder(workdir ?? folder ?? reported);
    const action = known ?? typedAction(polled, input) ?? toolAction(tool, input, cwd);
    const call = this.#conversation.call(origin, { tool, input, action, batch: turn.batch(), cwd });
    if (turn.unattended) call.permission = 'unattended';
    if (isEscalated(call)) this.#lastEscalated = call;
    return call;
  }

  /** Takes what the model was shown of a call. */
  answer(call: Call, text: string, origin: Origin): void {
    const result = resultOf(text);
    const polled = this.#polledBy(call.tool, call.input);
    if (result && polled) this.#addPoll(call, polled, result, origin);
    else if (this.#ended.has(call)) this.#addToReport(call, result?.output ?? text, result !== undefined);
    else if (result) this.#settle(call, result);
    else this.#settleByWords(call, text, origin);
  }

  /** Takes the host's report that a command or a patch came to an end. */
  end(call: Call, result: Result, origin: Origin): void {
    if (this.#ended.has(call)) {
      if (call.status !== 'unfinished') keepFuller(call, result.output);
    } else if (call.status === 'unfinished') this.#addOutcome(call, result, origin);
    else this.#settle(call, result);
  }

  /** Takes the host's report that a call was not made. */
  refuse(call: Call, status: CallStatus, words: string): void {
    this.#ended.add(call);
    call.status = status;
    call.output = words;
  }

  /** A person chose "don't ask again", which is the one approval that leaves a trace. */
  noteSavedApproval(): void {
    if (this.#lastEscalated && this.#turn.canAsk) this.#lastEscalated.permission = 'approved';
    this.#lastEscalated = undefined;
  }

  #polledBy(tool: string, input: unknown): Call | undefined {
    if (tool !== 'write_stdin') return undefined;
    const id = fieldsOf(input).session_id;
    return typeof id === 'number' ? this.#processes.get(String(id)) : undefined;
  }

  #settle(call: Call, { output, exitCode, process }: Result): void {
    keepFuller(call, output);
    if (process !== undefined) {
      call.status = 'unfinished';
      this.#processes.set(process, call);
      return;
    }
    this.#ended.add(call);
    if (exitCode && output.startsWith(TIMED_OUT)) call.status = 'unfinished';
    else {
      call.status = exitCode ? 'failed' : 'ok';
      if (call.action.kind === 'shell') call.exitCode = exitCode;
    }
  }

  #settleByWords(call: Call, text: string, origin: Origin): void {
    call.output = text;
    call.status = isAborted(text) ? this.#statusOfAborted(call) : (refusalOf(text, this.#turn.canAsk) ?? 'ok');
    // Another program's tool may have done part of its work before it failed.
    if (call.status === 'invalid' && call.action.kind === 'unknown') call.status = 'failed';
    if (call.status !== 'ok') return;
    if (call.action.kind === 'delegate') this.#subagents.start(call);
    else if (call.action.kind === 'ask') this.#addAnswers(call, origin);
    else if (COLLECTORS.includes(call.tool)) this.#subagents.collect(call, origin);
  }

  /** Turning down a dialog and interrupting a command leave the same words. */
  #statusOfAborted(call: Call): CallStatus {
    const { kind } = call.action;
    if (kind !== 'shell' && kind !== 'edit') return 'failed';
    return this.#turn.canAsk && (isEscalated(call) || kind === 'edit') ? 'pending' : 'unfinished';
  }

  /** A report of a refusal may not say who refused, and one of a command may hold less of its output. */
  #addToReport(call: Call, text: string, isOutput: boolean): void {
    if (isOutput) keepFuller(call, text);
    else if (call.status !== 'ok') {
      const refusal = refusalOf(text, this.#turn.canAsk);
      if (refusal && refusal !== 'invalid') call.status = refusal;
      call.output ||= text;
    }
  }

  #addPoll(poll: Call, polled: Call, result: Result, origin: Origin): void {
    if (poll.action.kind === 'shell') {
      // The shell stays open, so how the typed line ended is never on record.
      poll.status = 'unfinished';
      poll.output = result.output;
      return;
    }
    poll.status = result.exitCode ? 'failed' : 'ok';
    if (!this.#ended.has(polled)) this.#addOutcome(polled, result, origin);
  }

  #addOutcome(call: Call, { output, exitCode }: Result, origin: Origin): void {
    if (exitCode !== null) this.#ended.add(call);
    if (output || exitCode !== null) this.#conversation.outcome(origin, { callId: call.id, output, exitCode });
  }

  #addAnswers(call: Call, origin: Origin): void {
    const answers = fieldsOf(fieldsOf(parseJson(call.output)).answers);
    for (const { id, question } of objectsOf(fieldsOf(call.input).questions)) {
      const text = stringsOf(fieldsOf(answers[textOf(id)]).answers).join(', ');
      this.#conversation.human(origin, { via: 'answer', text, callId: call.id, question: textOf(question) });
    }
  }
}

function keepFuller(call: Call, output: string): void {
  if (output.length <= call.output.length) return;
  call.output = output;
  if (call.outputCut || isCut(output)) call.outputCut = isCut(output);
}

function isEscalated({ input }: Call): boolean {
  const { sandbox_permissions: permissions, with_escalated_permissions: escalated } = fieldsOf(input);
  return permissions === 'require_escalated' || escalated === true;
}

/** A line that is typed into an open shell is a command like any other. */
function typedAction(polled: Call | undefined, input: unknown): Action | undefined {
  if (polled?.action.kind !== 'shell' || !opensShell(polled.action.command)) return undefined;
  const command = textOf(fieldsOf(input).chars);
  return /\w/.test(command) ? { ...polled.action, command } : undefined;
}
