import { type Call, hasRun } from '../../session/event.ts';
import type { Command } from '../../shell/command.ts';
import { isSteady } from '../../shell/printed.ts';
import type { Happened } from './effect.ts';

const NOT_FOUND = /command not found: (\S+)|(?:^|: )([^\s:]+): (?:command )?not found\r?$/gm;
/** Enough to hold a shell's complaints, which come at the start or the end. */
const OUTPUT_EDGE = 4000;
const MAX_MARKER_LENGTH = 200;

/** What these print whenever they run, unless they are told to be quiet. */
const GIT_TRACES = new Map([
  ['push', /^(?:To \S+|Everything up-to-date|remote: |error: failed to push|fatal: )/m],
  ['commit', /^(?:\[[^\]\n]{1,200} [\da-f]{7,40}\] |nothing (?:added )?to commit|no changes added)/m],
]);

export function callHappened({ status }: Pick<Call, 'status'>): Happened {
  if (hasRun(status)) return 'yes';
  return status === 'pending' ? 'maybe' : 'no';
}

/** Unlike a shell line, a tool that failed did nothing. */
export function toolHappened(call: Pick<Call, 'status'>): Happened {
  return call.status === 'failed' ? 'no' : callHappened(call);
}

/** Whether each command of a call's line ran. */
export function commandsHappened(call: Call, commands: Command[]): Happened[] {
  if (!hasRun(call.status)) return commands.map(() => callHappened(call));
  if (call.exitCode === 0 && commands.every(isProven)) return commands.map(yes);
  const lacksProgram = saysNotFound(call.output);
  if (!lacksProgram && commands.every(call.status === 'ok' ? isReached : isUnconditional)) return commands.map(yes);
  const output = edgesOf(call.output);
  const line = new LineOutcome(call, output, commands, lacksProgram ? missingIn(output) : null);
  return commands.map((command) => line.ran(command));
}

const isProven = ({ provenBySuccess }: Command): boolean => provenBySuccess;
const isUnconditional = ({ runs }: Command): boolean => runs === 'always';
const isReached = (command: Command): boolean => command.reachedBySuccess || command.runs === 'always';
const yes = (): Happened => 'yes';

/** A search stops at each occurrence of the first letter, so the rarer one goes first. */
function saysNotFound(output: string): boolean {
  if (output.length > 2 * OUTPUT_EDGE)
    return [output.slice(0, OUTPUT_EDGE), output.slice(-OUTPUT_EDGE)].some(saysNotFound);
  return output.includes('found') && output.includes('not found');
}

function missingIn(output: string): Set<string> {
  return new Set(Array.from(output.matchAll(NOT_FOUND), ([, zsh, other]) => zsh ?? other ?? ''));
}

export function edgesOf(output: string): string {
  return output.length > 2 * OUTPUT_EDGE ? `${output.slice(0, OUTPUT_EDGE)}\n${output.slice(-OUTPUT_EDGE)}` : output;
}

class LineOutcome {
  readonly #call: Call;
  readonly #output: string;
  readonly #missing: Set<string> | null;
  readonly #ran = new Map<Command, Happened>();
  /** Commands that the output shows to have run, and those that had to succeed for that. */
  readonly #seen = new Set<Command>();
  readonly #succeeded = new Set<Command>();

  constructor(call: Call, output: string, commands: Command[], missing: Set<string> | null) {
    this.#call = call;
    this.#output = output;
    this.#missing = missing;
    for (const command of commands) {
      if (command.runs === 'always' || !this.#leftTrace(command)) continue;
      this.#seen.add(command);
      for (let { after } = command; after && !this.#succeeded.has(after); after = after.after)
        this.#succeeded.add(after);
    }
  }

  ran(command: Command): Happened {
    const happened = this.#ran.get(command) ?? this.#decide(command);
    this.#ran.set(command, happened);
    return happened;
  }

  #decide(command: Command): Happened {
    const { status } = this.#call;
    if (this.#isMissing(command)) return 'no';
    if (command.runs === 'always' || this.#seen.has(command) || this.#succeeded.has(command)) return 'yes';
    if (status === 'ok' && command.reachedBySuccess) return 'yes';
    const allowed = command.after ? this.#didSucceed(command.after) : 'maybe';
    if (allowed !== 'maybe') return allowed;
    if (status === 'failed' && command.provenByFailure && command.runs === 'conditionally') return 'yes';
    return status === 'failed' && this.#owesTrace(command) ? 'no' : 'maybe';
  }

  #didSucceed(command: Command): Happened {
    if (this.#succeeded.has(command)) return 'yes';
    const ran = this.ran(command);
    if (ran === 'no') return 'no';
    if (isSteady(command.program)) return this.#complained(command) ? 'no' : ran;
    return this.#call.status === 'failed' && command.provenByFailure ? 'no' : 'maybe';
  }

  #isMissing({ executable, wrappers }: Command): boolean {
    return this.#missing !== null && [executable, ...wrappers].some((name) => this.#missing?.has(name));
  }

  /** As in `bash: cd: web: No such file` and zsh's `(eval):cd:1: no such file`. */
  #complained({ program }: Command): boolean {
    const name = `${program}:`;
    return this.#output.startsWith(name) || ['\n', ': ', ':'].some((before) => this.#output.includes(before + name));
  }

  #leftTrace(command: Command): boolean {
    if (command.program !== 'echo') return traceOf(command)?.test(this.#output) ?? false;
    const text = command.args.join(' ');
    if (text.length < 2 || text.length > MAX_MARKER_LENGTH || !isShown(command)) return false;
    return `\n${this.#output}\n`.includes(`\n${text}\n`);
  }

  /** A push that ran would have printed something, so after a failure its silence means that it was not reached. */
  #owesTrace(command: Command): boolean {
    const { output, outputCut } = this.#call;
    const whole = !outputCut && output !== '' && output === this.#output;
    const quiet = command.args.includes('-q') || command.args.includes('--quiet');
    return whole && !quiet && command.args[0] === 'push' && traceOf(command) !== undefined && isShown(command);
  }
}

function traceOf({ program, args }: Command): RegExp | undefined {
  return program === 'git' ? GIT_TRACES.get(args[0] ?? '') : undefined;
}

function isShown({ captured, redirects, pipedTo }: Command): boolean {
  return !captured && redirects.length === 0 && pipedTo.length === 0;
}
