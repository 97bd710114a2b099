import type { Call, CallStatus } from '../../session/event.ts';
import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, fieldsOf, textOf } from '../json/value.ts';
import { contentOf } from './content.ts';
import { Shells, shellIdOf, shellResultOf } from './shells.ts';
import { TodoTable } from './todo-table.ts';
import { argumentsOf, POLLS } from './tools.ts';

/** A call, and the agent that made it. */
export interface Made {
  call: Call;
  conversation: Conversation;
}

const REJECTED = /^The user rejected this tool call/;
const FEEDBACK = /User feedback:\s*/;
const NOBODY_TO_ASK = /^Permission denied (?:because no interactive|and could not request)/;
const DENIED = /^(?:Permission to run this tool was denied|Denied by \w+ hook|Command blocked)/;
const INTERRUPTED = /^(?:The )?(?:execution|operation|tool execution).{0,60}(?:abort|interrupt|cancel|timed out)/i;
const ANSWER = /^User (?:responded|selected):\s*/;
const NOBODY_TO_ANSWER = /^The user is not available/;
const CUT = 'Output too large to read at once';

/** Fills in calls from their `tool.execution_complete` events. */
export class Results {
  readonly shells = new Shells();
  readonly #todos = new TodoTable();
  readonly #headless: boolean;

  constructor(headless: boolean) {
    this.#headless = headless;
  }

  complete(made: Made, data: Fields, origin: Origin): void {
    const { call } = made;
    const output = contentOf(data.output ?? data.result);
    const failed = data.success === false;
    call.output = failed ? contentOf(data.error) || output : output;
    const denial = failed ? denialOf(call, fieldsOf(data.error).code) : undefined;
    if (denial) {
      call.status = denial;
      if (denial === 'rejected') addRejection(made, origin);
      return;
    }
    if (call.output.startsWith(CUT) || data.outputTruncated === true) call.outputCut = true;
    call.status = failed ? statusOfError(call, fieldsOf(data.error).code) : 'ok';
    if (call.action.kind === 'shell') this.#completeShell(made, data, output || call.output);
    else if (!failed) this.#addWhatFollows(made, data, origin);
  }

  /** `success` says only that the tool worked: it is true whatever the command's exit code. */
  #completeShell({ call, conversation }: Made, data: Fields, text: string): void {
    const { output, exitCode, runningIn } = shellResultOf(text, data);
    const id = runningIn || shellIdOf(argumentsOf(call.input));
    call.output = output;
    call.exitCode = exitCode;
    if (exitCode !== null) call.status = exitCode === 0 ? 'ok' : 'failed';
    if (runningIn === null) this.shells.forget(id);
    else {
      call.status = 'unfinished';
      this.shells.start(id, call, conversation);
    }
  }

  #addWhatFollows(made: Made, data: Fields, origin: Origin): void {
    const { call, conversation } = made;
    const input = argumentsOf(call.input);
    if (call.action.kind === 'ask') addAnswer(made, call.action.questions[0], origin);
    else if (call.action.kind === 'plan') this.#addVerdict(made, origin);
    else if (call.action.kind === 'delegate' && input.mode === 'background') call.status = 'unfinished';
    else if (call.tool === 'sql') call.action = this.#todos.apply(textOf(input.query)) ?? call.action;
    else if (POLLS.includes(call.tool)) this.shells.report(shellIdOf(input), origin, shellResultOf(call.output, data));
    else if (call.tool === 'task_complete') {
      // In autopilot this is the agent's last word to the person.
      conversation.message(origin, textOf(input.summary));
      conversation.endsMidTurn = false;
    }
  }

  #addVerdict(made: Made, origin: Origin): void {
    const { call } = made;
    if (this.#headless) return;
    call.permission = call.output.startsWith('Plan approved') ? 'approved' : 'unknown';
    if (!call.output.startsWith('Plan not approved')) return;
    call.status = 'rejected';
    addRejection(made, origin);
  }
}

/** A stream has no permission events, so the error's words must do. */
function denialOf({ status, output }: Call, code: unknown): CallStatus | undefined {
  if (status === 'rejected' || status === 'blocked' || status === 'nobody_to_ask') return status;
  if (code === 'nobody_to_ask' || NOBODY_TO_ASK.test(output)) return 'nobody_to_ask';
  if (code === 'rejected' || REJECTED.test(output)) return 'rejected';
  return code === 'denied' || DENIED.test(output) ? 'blocked' : undefined;
}

function statusOfError({ action: { kind }, output }: Call, code: unknown): CallStatus {
  if (INTERRUPTED.test(output)) return 'unfinished';
  // An error with a code is the host's own, and not a command's.
  if (kind === 'shell') return code === undefined ? 'failed' : 'invalid';
  return kind === 'edit' || kind === 'delegate' || kind === 'ask' || kind === 'todos' ? 'invalid' : 'failed';
}

function addRejection({ call, conversation }: Made, origin: Origin): void {
  const found = FEEDBACK.exec(call.output);
  const text = found ? call.output.slice(found.index + found[0].length) : '';
  conversation.human(origin, { via: 'rejection', text, callId: call.id });
}

function addAnswer({ call, conversation }: Made, question: string | undefined, origin: Origin): void {
  if (NOBODY_TO_ANSWER.test(call.output)) call.status = 'nobody_to_ask';
  if (!ANSWER.test(call.output)) return;
  conversation.human(origin, { via: 'answer', text: call.output.replace(ANSWER, ''), callId: call.id, question });
}
