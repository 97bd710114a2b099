import { posix, win32 } from 'node:path';
import type { FileChange } from '../../session/action.ts';
import type { Call, CallStatus } from '../../session/event.ts';
import { actionOf } from '../common-tools.ts';
import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, fieldsOf, folderOf, parseJson, stringOf, textOf, timeOf } from '../json/value.ts';
import { partsOf } from './message.ts';
import { backgroundPidOf, displayedEndingOf, endingOf, unwrapped } from './shell-output.ts';
import { LIST_BACKGROUND, READ_BACKGROUND, TOOLS } from './tools.ts';

const CANCELLED = /^\[Operation Cancelled\]|^User cancelled tool execution/;
const REFUSED = /User (?:denied|did not allow)/;
const NOBODY_TO_ASK = /^Tool execution for .{1,200} requires user confirmation/;
const BLOCKED = /^(?:Tool execution (?:for .{1,200} )?(?:denied|blocked)|Path not in workspace|Command rejected)/;
const BAD_REQUEST = /^(?:Tool ".{1,200}" not found|params[ /]|Invalid parameters)/;
const PLAN_FEEDBACK = /^Plan rejected\. User feedback: (.*)/;
const EXITED = /^- \[PID (\d+)\] EXITED: .*\(Exit Code: (-?\d+)\)/gm;

/** Writes down the calls of one conversation, and what became of them. */
export class Calls {
  readonly #conversation: Conversation;
  readonly #headless: boolean;
  /** The calls that wait for a result in a later message, by id or, in early versions, by name. */
  readonly #waiting = new Map<unknown, Call[]>();
  readonly #background = new Map<string, Call>();

  constructor(conversation: Conversation, headless: boolean) {
    this.#conversation = conversation;
    this.#headless = headless;
  }

  add(stored: Fields, origin: Origin): void {
    const conversation = this.#conversation;
    const [tool, input, callId] = [textOf(stored.name), fieldsOf(stored.args), stringOf(stored.id) ?? origin.key];
    const action = actionOf(TOOLS, tool, input);
    const { workspace } = conversation;
    const cwd = action.kind === 'shell' ? folderIn(workspace, input.dir_path ?? input.directory) : workspace;
    // On Windows the host runs every command in PowerShell.
    if (action.kind === 'shell' && /^[A-Za-z]:\//.test(workspace ?? '')) action.dialect = 'powershell';
    const request = { tool, input: stored.args, action, batch: origin.key, cwd };
    const call = conversation.call({ ...origin, key: callId }, request);
    if (this.#headless) call.permission = 'unattended';
    if (action.kind === 'delegate') {
      conversation.delegations.set(call, { callId, child: stringOf(stored.agentId), unattended: this.#headless });
    }
    const response = partsOf(stored.result).find((part) => part.functionResponse)?.functionResponse;
    const end = { ...origin, time: timeOf(stored.timestamp) ?? origin.time };
    if (response || stored.status === 'success' || stored.status === 'error' || stored.status === 'cancelled') {
      this.#finish(call, fieldsOf(fieldsOf(response).response), stored, end);
    } else this.#wait(stored.id ?? tool, call);
  }

  /** Results in a message of their own, which mostly repeat those that came with their calls. */
  addResults(content: unknown, origin: Origin): void {
    for (const part of partsOf(content)) {
      const { id, name, response } = fieldsOf(part.functionResponse);
      const call = (this.#waiting.get(id) ?? this.#waiting.get(name))?.shift();
      if (call) this.#finish(call, fieldsOf(response), {}, origin);
    }
  }

  #wait(key: unknown, call: Call): void {
    const calls = this.#waiting.get(key);
    if (calls) calls.push(call);
    else this.#waiting.set(key, [call]);
  }

  #finish(call: Call, response: Fields, { status, resultDisplay: display }: Fields, origin: Origin): void {
    if (response.error !== undefined || status === 'error' || status === 'cancelled') {
      call.output = unwrapped(textOf(response.error ?? response.output ?? display));
      call.status = statusOfError(call, status === 'cancelled');
      return;
    }
    const { action } = call;
    const given = stringOf(response.output);
    call.status = 'ok';
    call.output = unwrapped(given ?? textOf(display));
    if (action.kind === 'shell') {
      Object.assign(
        call,
        given === undefined ? displayedEndingOf(call.output) : endingOf(call.output, textOf(display)),
      );
      const pid = backgroundPidOf(call.output);
      if (pid && call.exitCode === null) this.#background.set(pid, call);
    } else if (action.kind === 'edit' && action.changes[0]) describeChange(action.changes[0], call, fieldsOf(display));
    else if (action.kind === 'ask') this.#addAnswers(call, action.questions, origin);
    else if (action.kind === 'plan') this.#decidePlan(call, origin);
    else if (action.kind === 'internal') this.#addOutcomes(call, origin);
  }

  #addAnswers(call: Call, questions: string[], origin: Origin): void {
    if (call.output.startsWith('User dismissed')) call.status = 'rejected';
    const answers = fieldsOf(fieldsOf(parseJson(call.output)).answers);
    for (const [index, question] of questions.entries()) {
      this.#conversation.human(origin, { via: 'answer', text: textOf(answers[index]), callId: call.id, question });
    }
  }

  #decidePlan(call: Call, origin: Origin): void {
    if (call.output.startsWith('Plan approved') && !this.#headless) call.permission = 'approved';
    if (/^(?:Plan rejected|User cancelled)/.test(call.output)) call.status = 'rejected';
    const text = PLAN_FEEDBACK.exec(call.output)?.[1] ?? '';
    this.#conversation.human(origin, { via: 'rejection', text, callId: call.id });
  }

  /** One tool gives a background command's output, and another its exit code. */
  #addOutcomes({ tool, input, output }: Call, origin: Origin): void {
    const report = (pid: string, text: string, exitCode: number | null) => {
      const started = this.#background.get(pid);
      if (started) this.#conversation.outcome(origin, { callId: started.id, output: text, exitCode });
    };
    if (tool === READ_BACKGROUND) report(JSON.stringify(fieldsOf(input).pid), output, null);
    if (tool !== LIST_BACKGROUND) return;
    for (const [, pid = '', code] of output.matchAll(EXITED)) report(pid, '', Number(code));
  }
}

function folderIn(workspace: string | null, given: unknown): string | null {
  const folder = folderOf(given);
  if (folder === null) return workspace;
  return win32.isAbsolute(folder) ? folder : workspace && posix.join(workspace, folder);
}

function statusOfError({ output, action }: Call, cancelled: boolean): CallStatus {
  // Escape cancels a call whether it is running or still waits in its dialog, so it may never have started.
  if (cancelled || CANCELLED.test(output)) return REFUSED.test(output) ? 'rejected' : 'pending';
  if (NOBODY_TO_ASK.test(output)) return 'nobody_to_ask';
  if (BLOCKED.test(output)) return 'blocked';
  // A command that ran is a success whatever its exit code, so one that ends in an error never started.
  return BAD_REQUEST.test(output) || action.kind === 'edit' || action.kind === 'shell' ? 'invalid' : 'failed';
}

function describeChange(change: FileChange, { output }: Call, { isNewFile, originalContent }: Fields): void {
  if (isNewFile === true || /^(?:Successfully created|Created new file)/.test(output)) change.operation = 'create';
  else if (typeof originalContent === 'string') change.original = originalContent;
}
