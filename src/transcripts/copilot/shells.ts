import type { Call } from '../../session/event.ts';
import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, fieldsOf, numberOf } from '../json/value.ts';

/** A shell tool's result, with the host's note taken off its end. */
export interface ShellResult {
  output: string;
  exitCode: number | null;
  /** The shell in which the command is still running; empty if the note does not name it. */
  runningIn: string | null;
}

const ENDED = /^<(?:exited|shellId: \S+ completed|command with \w+: \S+ exited) with exit code (-?\d+)>$/;
const RUNNING = /^<command (?:started in (?:detached )?background|with \w+: \S+ is still running)/;
const SHELL_ID = /\b(?:shellId|sessionId|id): ([^\s>]+)/;
const LONGEST_NOTE = 1000;

/** Only the last line is the host's: a command can print the same words. */
export function shellResultOf(text: string, { shellExecution, exitCode }: Fields): ShellResult {
  const whole = text.trimEnd();
  const start = Math.max(whole.lastIndexOf('\n'), whole.lastIndexOf('<exited with') - 1) + 1;
  const note = whole.length - start < LONGEST_NOTE ? whole.slice(start) : '';
  const stated = ENDED.exec(note)?.[1];
  const code = numberOf(fieldsOf(shellExecution).exitCode ?? exitCode) ?? (stated ? Number(stated) : null);
  const isRunning = code === null && RUNNING.test(note);
  return {
    output: stated || isRunning ? whole.slice(0, start).trimEnd() : text,
    exitCode: code,
    runningIn: isRunning ? (SHELL_ID.exec(note)?.[1] ?? '') : null,
  };
}

/** Commands that outlive their call, and the polls and notices that tell how they ended. */
export class Shells {
  readonly #running = new Map<string, { call: Call; conversation: Conversation; exitCode: number | null }>();

  start(id: string, call: Call, conversation: Conversation): void {
    this.#running.set(id, { call, conversation, exitCode: null });
  }

  /** An id can be used again, and a later poll is then about another command. */
  forget(id: string): void {
    this.#running.delete(id);
  }

  /** The call whose command has this shell's input, if one is still running there. */
  occupant(id: string): Call | undefined {
    const shell = this.#running.get(id);
    return shell?.exitCode === null ? shell.call : undefined;
  }

  report(id: string, origin: Origin, { output, exitCode }: Pick<ShellResult, 'output' | 'exitCode'>): void {
    const shell = this.#running.get(id);
    if (!shell) return;
    shell.exitCode = exitCode ?? shell.exitCode;
    shell.conversation.outcome(origin, { callId: shell.call.id, output, exitCode: shell.exitCode });
  }
}

/** Early versions call a shell a session. */
export function shellIdOf({ shellId, sessionId }: Fields): string {
  const id = shellId ?? sessionId;
  return typeof id === 'string' || typeof id === 'number' ? String(id) : '';
}
