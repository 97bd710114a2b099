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
    if (cell !== undefined) this.#cells.set(cell, script);
    const stopped = failure !== undefined || !header;
    if (stopped) this.#noteFailure(open, printed);
    else for (const call of open) if (script.calls.get(call)) call.status = statusOfReached(call, cell !== undefined);
    this.#keep(script, open, printed, origin, collector);
  }

  /** A command that may not have run, or that is put together at run time, is known from its report alone. */
  #isLeftToReport({ tool, input, certain }: ToolUse): boolean {
    const isReported = tool === 'apply_patch' || (this.reportsCommands && /^(?:exec|shell)_command$/.test(tool));
    return isReported && !(certain && input !== undefined);
  }

  /** The error belongs to a call only if no other could have raised it. The rest may never have started. */
  #noteFailure(open: Call[], printed: string): void {
    const [call, ...others] = open;
    if (!call || others.length) return;
    const error = printed.slice(printed.lastIndexOf(ERROR) + 1).replace(ERROR.slice(1), '');
    const status = refusalOf(error, this.#turn.canAsk);
    if (status) this.#calls.refuse(call, status, error);
    else if (isAborted(printed) && !this.#turn.canAsk) call.status = 'unfinished';
  }

  /** The model saw what was printed, so it is kept unless reports hold all that the script's calls gave. */
  #keep(script: Script, open: Call[], printed: string, origin: Origin, collector?: Call): void {
    const last = open.findLast(({ action, status }) => status === 'ok' && !isCommand(action));
    const isUnreported = (call: Call) => call.action.kind === 'shell' && !call.output;
    const isCovered = !open.some(isUnreported) && (script.calls.size > 0 || this.#reports > script.reportsBefore);
    if (last) this.#calls.answer(last, printed, origin);
    if (collector) {
      collector.status = 'ok';
      collector.output = last ? '' : printed;
    } else if (!last && !isCovered && (printed || !script.calls.size)) {
      const call = this.#calls.add({ ...script.origin, time: origin.time }, 'exec', script.source, {
        kind: 'internal',
      });
      call.status = 'ok';
      call.output = printed;
    }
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
