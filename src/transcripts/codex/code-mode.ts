// A script prints what it likes, so its output proves nothing. What its commands did is in the host's reports, which
// do not say which script they belong to, and which older rollouts do not have at all.
import { win32 } from 'node:path';
import type { Action } from '../../session/action.ts';
import type { Call, CallStatus } from '../../session/event.ts';
import { readPatch } from '../../shell/patch.ts';
import type { Origin } from '../conversation.ts';
import type { Calls } from './calls.ts';
import { isAborted, refusalOf } from './output.ts';
import { type ToolUse, toolUsesOf } from './script.ts';
import { SHELLS } from './tools.ts';
import type { Turn } from './turn.ts';

export interface Script {
  source: string;
  origin: Origin;
  /** The calls that its text shows, each with whether it was sure to be reached. */
  calls: Map<Call, boolean>;
  /** How many reports had come when it began. */
  reportsBefore: number;
}

const HEADER = /^Script (?:completed|(failed|terminated)|running with cell ID (\S+))\n(?:Wall time .*\nOutput:\n*)?/;
const ERROR = 'Script error:\n';
/** Bounds the search among calls that look alike. */
const MOST_ALIKE = 100;
/** A record can be stamped a little after what it caused. */
const CLOCK_SLACK = 1000;

export class CodeMode {
  /** Whether this rollout reports commands. All of them report patches. */
  reportsCommands = false;
  readonly #calls: Calls;
  readonly #turn: Turn;
  /** Calls that no report has been matched with, by what they do. */
  readonly #awaited = new Map<string, Call[]>();
  readonly #cells = new Map<unknown, Script>();
  #reports = 0;

  constructor(calls: Calls, turn: Turn) {
    this.#calls = calls;
    this.#turn = turn;
  }

  start(source: string, origin: Origin): Script {
    const script: Script = { source, origin, calls: new Map(), reportsBefore: this.#reports };
    for (const use of toolUsesOf(source)) {
      if (this.#isLeftToReport(use)) continue;
      const call = this.#calls.add(origin, use.tool || 'exec', use.input ?? {});
      script.calls.set(call, use.certain);
      const key = keyOf(call.action);
      if (key !== undefined) this.#awaited.set(key, [...(this.#awaited.get(key) ?? []).slice(-MOST_ALIKE), call]);
    }
    return script;
  }

  /** The script that a `wait` call collects. */
  cell(id: unknown): Script | undefined {
    return this.#cells.get(id);
  }

  /** The call that a report is of: the first such in the latest script that had begun by then. */
  claim(action: Action, startedAt: number | null): Call | undefined {
    this.#reports++;
    const alike = this.#awaited.get(keyOf(action) ?? '') ?? [];
    const latest = alike.findLast(({ time }) => !time || !startedAt || time <= startedAt + CLOCK_SLACK);
    const index = alike.findIndex(({ place }) => place === latest?.place);
    return index < 0 ? undefined : alike.splice(index, 1)[0];
  }

  /** Takes a script's output: its last, or what it has printed so far. `collector` is the call that waited for it. */
  answer(script: Script, text: string, origin: Origin, collector?: Call): void {
    const [header = '', failure, cell] = HEADER.exec(text) ?? [];
    const printed = text.slice(header.length);
    const open = [...script.calls.keys()].filter(({ status }) => status === 'pending');
    const failed = failure !== undefined || !header;
    if (cell !== undefined) this.#cells.set(cell, script);
    if (failed) this.#noteFailure(open, printed);
    else for (const call of open) if (script.calls.get(call)) call.status = statusOfReached(call, cell !== undefined);

    const holder = this.#holderOf(script, open, origin, collector);
    if (collector) collector.status = 'ok';
    if (holder?.action.kind === 'delegate') this.#calls.answer(holder, printed, origin);
    else if (holder) {
      holder.status = failed ? 'failed' : 'ok';
      holder.output = printed;
    }
  }

  /** A command that may not have run, or that is put together at run time, is known from its report alone. */
  #isLeftToReport({ tool, input, certain }: ToolUse): boolean {
    const isReported = tool === 'apply_patch' || (this.reportsCommands && SHELLS.has(tool));
    return isReported && !(certain && input !== undefined);
  }

  /** The error belongs to a call only if no other could have raised it. */
  #noteFailure(open: Call[], printed: string): void {
    if (isAborted(printed)) return;
    const start = printed.lastIndexOf(ERROR);
    const error = start < 0 ? printed : printed.slice(start + ERROR.length);
    const refusal = open.length === 1 ? refusalOf(error, this.#turn.canAsk) : undefined;
    for (const call of open) {
      const { kind } = call.action;
      const lacksReport = kind === 'edit' || (kind === 'shell' && this.reportsCommands);
      if (!refusal && !lacksReport) continue;
      call.status = refusal ?? 'invalid';
      if (refusal) call.output = error;
    }
  }

  /**
   * The call that keeps what the script printed, since the model saw that. None is needed where reports hold it all.
   * The script becomes a call of its own if there is no other, or if it may have run commands that are not on record.
   */
  #holderOf(script: Script, open: Call[], origin: Origin, collector?: Call): Call | undefined {
    const own = (action: Action) =>
      this.#calls.add({ ...script.origin, time: origin.time }, 'exec', script.source, action);
    const mayHaveRun = ({ status, action }: Call) => status === 'pending' && action.kind !== 'edit';
    if (!this.reportsCommands && open.some(mayHaveRun)) return own({ kind: 'unknown' });
    const other = open.findLast(({ action, status }) => status === 'ok' && !isCommand(action)) ?? collector;
    if (other) return other;
    const isUnreported = open.some(({ action, output }) => action.kind === 'shell' && !output);
    const hasCalls = script.calls.size > 0 || this.#reports > script.reportsBefore;
    return hasCalls && !isUnreported ? undefined : own({ kind: 'internal' });
  }
}

function isCommand({ kind }: Action): boolean {
  return kind === 'shell' || kind === 'edit';
}

/** A tool that fails throws, and so ends the script. A command that fails does not. */
function statusOfReached({ action }: Call, stillRunning: boolean): CallStatus {
  if (action.kind === 'shell') return 'unfinished';
  return stillRunning ? 'pending' : 'ok';
}

/** A report has whole paths where the patch may not, and a patch that is sent as a command is reported as a patch. */
function keyOf(action: Action): string | undefined {
  if (action.kind === 'shell' && !action.command.startsWith('apply_patch')) return `$ ${action.command}`;
  if (action.kind !== 'shell' && action.kind !== 'edit') return undefined;
  const changes = action.kind === 'edit' ? action.changes : readPatch(action.command);
  return [...new Set(changes.map(({ path }) => win32.basename(path)))].sort().join('/');
}
