import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Job, RunFailure } from './job.ts';
import { groupsUnder, signalGroups } from './process-tree.ts';

/** How long a program has to end by itself before it is made to. */
const GRACE_MS = 3000;
/** How long output may still arrive after the exit. A child that holds the pipe open is not waited for. */
const DRAIN_MS = 250;
const KEPT_LINES = 5;
const KEPT_CHARACTERS = 64 * 1024;

/** A running program, started without a shell and in a process group of its own. */
export class Program {
  /** Null once it has exited with 0. */
  readonly ended: Promise<RunFailure | null>;
  readonly #name: string;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #aborted: Promise<never>;
  #errorOutput = '';

  constructor(name: string, [file = '', ...args]: string[], job: Job, env: Job['env'] = {}) {
    job.signal.throwIfAborted();
    this.#name = name;
    this.#child = spawn(file, args, { cwd: job.workspace, env: { ...job.env, ...env }, detached: true });
    // A program that stops reading is reported by how it ends.
    this.#child.stdin.on('error', () => {});
    this.#child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#errorOutput = (this.#errorOutput + text).slice(-KEPT_CHARACTERS);
    });
    this.ended = this.#ending(file);
    this.#aborted = new Promise((_, reject) => job.signal.addEventListener('abort', () => reject(job.signal.reason)));
    this.#aborted.catch(() => {});
  }

  get input() {
    return this.#child.stdin;
  }

  get output(): Readable {
    return this.#child.stdout;
  }

  /** Waits for the work, unless the program ends or the job is aborted first. */
  during<T>(work: Promise<T>): Promise<T> {
    const endedEarly = this.ended.then((failure) => {
      throw failure ?? this.#failure('exited before it had answered');
    });
    return Promise.race([work, endedEarly, this.#aborted]);
  }

  /** Waits for it to exit with 0, unless the job is aborted first. */
  async succeeds(): Promise<void> {
    const failure = await Promise.race([this.ended, this.#aborted]);
    if (failure) throw failure;
  }

  /** Gives it a moment to end by itself, and says how it did. */
  settles(): Promise<RunFailure | null> {
    return Promise.race([this.ended, sleep(GRACE_MS, null, { ref: false })]);
  }

  /** Ends it and all that it started. `ask` is a gentler way than a signal, to be tried first. */
  async stop(ask?: () => void): Promise<void> {
    const { pid, stdin, stdout, stderr } = this.#child;
    if (pid === undefined) return;
    // Once it has ended, its children can no longer be traced to it.
    const groups = groupsUnder(pid);
    if (ask) {
      ask();
      await this.settles();
    }
    signalGroups(groups, 'SIGTERM');
    await this.settles();
    signalGroups([...groups, ...groupsUnder(pid)], 'SIGKILL');
    await this.settles();
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }

  #ending(file: string): Promise<RunFailure | null> {
    return new Promise((resolve) => {
      this.#child.on('error', (error) => resolve(notStarted(this.#name, file, error)));
      const settle = (code: number | null, signal: string | null) =>
        resolve(code === 0 ? null : this.#failure(signal ? `was ended by ${signal}` : `exited with ${code}`));
      this.#child.on('close', settle);
      this.#child.on('exit', (code, signal) => setTimeout(settle, DRAIN_MS, code, signal).unref());
    });
  }

  #failure(what: string): RunFailure {
    const lines = this.#errorOutput.split('\n').filter((line) => line.trim() && !/^\s+at /.test(line));
    const remedy = 'Start it by hand in the project, and mend what it complains of.';
    return new RunFailure(`${this.#name} ${what}.`, remedy, lines.slice(-KEPT_LINES).join('\n'));
  }
}

function notStarted(name: string, file: string, { code }: NodeJS.ErrnoException): RunFailure {
  if (code !== 'ENOENT')
    return new RunFailure(`${name} could not be started from ${file} (${code}).`, 'Check that the file is executable.');
  const cause = file.includes('/') ? `${file} or its interpreter does not exist` : `${file} is not on the PATH`;
  return new RunFailure(`${name} is not installed: ${cause}.`, 'Install it, or give its path.');
}

/** Calls back with each whole line. Node's readline would also split at U+2028, which JSON may hold. */
export function onLines(stream: Readable, handle: (line: string) => void): void {
  let pending = '';
  stream.setEncoding('utf8').on('data', (text: string) => {
    const lines = text.split('\n');
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? '';
    for (const line of lines) handle(line);
  });
}
