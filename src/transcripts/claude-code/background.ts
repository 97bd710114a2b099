import type { Call } from '../../session/event.ts';
import type { Conversation, Origin } from '../conversation.ts';
import { fieldsOf, textOf } from '../json/value.ts';
import { tagContent } from '../tags.ts';
import { POLLS } from './tools.ts';

/** The host's word that a task in the background has ended. */
export interface Notice {
  callId: unknown;
  taskId: unknown;
  status: unknown;
  text: string;
}

interface Task {
  call: Call;
  conversation: Conversation;
  exitCode: number | null;
}

const EXIT_CODE = /exit code (-?\d+)\)?$/;
const OUTPUT_FILE = /[\\/]tasks[\\/]([\w-]+)\.output$/;
const LINE_NUMBER = /^ {0,6}\d+[\t→]/gm;

/** Commands and subagents that outlive their call, and the later records that tell how they ended. */
export class Background {
  /** By the id of the task, and of the call. */
  readonly #tasks = new Map<unknown, Task>();

  start(ids: string[], call: Call, conversation: Conversation): void {
    const task = { call, conversation, exitCode: null };
    for (const id of ids) if (id) this.#tasks.set(id, task);
  }

  /** Returns the call that the notice is about. */
  notify({ callId, taskId, status, text }: Notice, origin: Origin): Call | undefined {
    const task = this.#tasks.get(taskId) ?? this.#tasks.get(callId);
    if (!task) return undefined;
    const stated = task.call.action.kind === 'shell' ? EXIT_CODE.exec(text)?.[1] : undefined;
    addOutcome(task, origin, text, stated ?? exitCodeOf(status));
    return task.call;
  }

  /** Takes the output of a task from a call that polled it, or that read its output file. */
  notePoll({ tool, input, output }: Call, origin: Origin): void {
    if (!this.#tasks.size) return;
    const fields = fieldsOf(input);
    if (tool === 'Read') {
      const task = this.#tasks.get(OUTPUT_FILE.exec(textOf(fields.file_path))?.[1]);
      if (task?.call.action.kind === 'shell') addOutcome(task, origin, output.replace(LINE_NUMBER, ''));
      return;
    }
    const task = POLLS.includes(tool) ? this.#tasks.get(fields.task_id ?? fields.bash_id ?? fields.agentId) : undefined;
    if (!task) return;
    const printed = ['output', 'stdout', 'stderr'].flatMap((tag) => tagContent(output, tag) ?? []).join('\n');
    addOutcome(task, origin, printed, tagContent(output, 'exit_code') ?? exitCodeOf(tagContent(output, 'status')));
  }
}

function exitCodeOf(status: unknown): string | undefined {
  if (status === 'completed') return '0';
  return status === 'failed' ? '1' : undefined;
}

function addOutcome(task: Task, origin: Origin, output: string, exitCode?: string): void {
  if (exitCode && Number.isInteger(Number(exitCode))) task.exitCode = Number(exitCode);
  task.conversation.outcome(origin, { callId: task.call.id, output, exitCode: task.exitCode });
}
