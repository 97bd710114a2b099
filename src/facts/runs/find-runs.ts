import { type Call, hasRun, type Outcome } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import { type Moment, momentOf } from '../moment.ts';
import { launchesOf } from './commands/classify.ts';
import type { Launch } from './commands/launch.ts';
import type { Echoes } from './echoes.ts';
import { hiddenByCall, hiddenByEvent, type OnRecord, onRecordIn } from './hidden-runs.ts';
import { lineOf } from './line.ts';
import { runsOfLine, type Started } from './line-runs.ts';
import { type LogRead, logReadBy, logsNamedBy, logsWrittenBy } from './logs.ts';
import { addRuns, lacksResult, type Origin, originOf } from './origin.ts';
import type { HiddenRun, Run } from './run.ts';

interface Search {
  workspace: string | null;
  onRecord: OnRecord;
  runs: Run[];
  echoes: Echoes;
  unfinished: Map<string, Origin>;
  logs: Map<string, { origin: Origin; launches: Launch[] }>;
}

/** Bounds the work of sharing one output among the launches of a line, and of rereading it at each poll. */
const MOST_LAUNCHES = 40;
const KEPT_OUTPUT = 30_000;
const NONE: never[] = [];

/** The runs of tests, builds, linters and type checks in a session, and the points where one could be out of sight. */
export function findRuns(session: Session, calls: CallFact[]): { runs: Run[]; hiddenRuns: HiddenRun[] } {
  const search: Search = {
    workspace: session.workspace,
    onRecord: onRecordIn(session),
    runs: [],
    echoes: new Map(),
    unfinished: new Map(),
    logs: new Map(),
  };
  const hiddenRuns: HiddenRun[] = [];
  const [first] = session.events;
  if (session.startsMidway && first) hiddenRuns.push({ at: momentOf(first, 0, ''), via: 'resumption' });
  let nextCall = 0;
  session.events.forEach((event, index) => {
    if (event.type === 'call') {
      const fact = calls[nextCall++];
      const via = fact && readCall(event, fact, search);
      if (via) hiddenRuns.push({ at: fact.at, via });
    } else if (event.type === 'outcome') readOutcome(event, index, search);
    else {
      const via = hiddenByEvent(event);
      if (via) hiddenRuns.push({ at: momentOf(event, index, ''), via });
    }
  });
  return { runs: search.runs, hiddenRuns };
}

function readCall(call: Call, fact: CallFact, search: Search): HiddenRun['via'] | null {
  if (!hasRun(call.status)) return null;
  const launches = fact.commands.length > 0 ? launchesBy(fact) : NONE;
  if (launches.length === 0) {
    const log = logIn(call, fact, search);
    if (log) readLog(log, fact.at, search);
    return hiddenByCall(call, fact, NONE, search.onRecord);
  }
  const isCrowded = launches.length > MOST_LAUNCHES;
  const kept = isCrowded ? launches.slice(0, MOST_LAUNCHES) : launches;
  const origin = originOf(call, fact, kept, search.workspace);
  const started = start(origin, search);
  const isAside = isCrowded || started.some(({ launch }) => origin.stashed.includes(launch));
  return hiddenByCall(call, fact, started, search.onRecord) ?? (isAside ? 'script' : null);
}

function launchesBy({ commands, ran }: CallFact): Launch[] {
  return launchesOf(ran.includes('no') ? commands.filter((_, index) => ran[index] !== 'no') : commands);
}

function logIn(call: Call, { commands }: CallFact, { logs }: Search): LogRead | null {
  return logs.size > 0 ? logReadBy(call, commands, logs) : null;
}

function start(origin: Origin, search: Search): Started[] {
  const { call, fact, launches } = origin;
  for (const launch of launches) {
    for (const name of logsWrittenBy(launch)) search.logs.set(name, { origin, launches: [launch] });
  }
  const log = logIn(call, fact, search);
  const ownLog = log && search.logs.get(log.name)?.origin === origin ? log : null;
  if (log && !ownLog) readLog(log, fact.at, search);
  const isUnfinished = call.status === 'unfinished';
  if (isUnfinished) awaitEnd(origin, search);
  const exitCode = isUnfinished ? null : exitCodeOf(call);
  const partial = isUnfinished || call.outputCut === true;
  const line = lineOf(fact.commands, call.output, exitCode, partial, ownLog?.sight ?? null);
  const started = runsOfLine(line, launches, search.echoes);
  addRuns(search.runs, started, origin, fact.at);
  return started;
}

function awaitEnd(origin: Origin, { unfinished, logs }: Search): void {
  const { call, launches } = origin;
  unfinished.set(call.id, origin);
  for (const name of logsNamedBy(call)) logs.set(name, { origin, launches });
  origin.output = call.output.slice(-KEPT_OUTPUT);
}

/** Some hosts give only a status, and call every command `ok` that they could start. */
function exitCodeOf({ exitCode, status }: Call): number | null {
  return exitCode ?? (status === 'failed' ? 1 : null);
}

function readOutcome(outcome: Outcome, index: number, search: Search): void {
  const origin = search.unfinished.get(outcome.callId);
  if (!origin) return;
  const { exitCode } = outcome;
  // A host may repeat what it has already shown.
  const output = outcome.output.includes(origin.output) ? outcome.output : `${origin.output}\n${outcome.output}`;
  origin.output = output.slice(-KEPT_OUTPUT);
  // A notice of the end may carry no output at all, so that silence proves nothing.
  const partial = exitCode === null || output.trim() === '' || logsNamedBy(origin.call).length > 0;
  const { fact, launches } = origin;
  const started = runsOfLine(lineOf(fact.commands, output, exitCode, partial, null), launches, search.echoes);
  addRuns(search.runs, started, origin, momentOf(outcome, index, ''));
}

function readLog({ name, output, sight }: LogRead, at: Moment, search: Search): void {
  const log = search.logs.get(name);
  if (!log) return;
  const launches = log.launches.filter((launch) => lacksResult(log.origin, launch));
  const started = runsOfLine(lineOf([], output, null, false, sight), launches, search.echoes);
  addRuns(search.runs, started, log.origin, at, 'log');
}
