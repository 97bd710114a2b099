import { type Call, hasRun, type Outcome } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import { type Moment, momentOf } from '../moment.ts';
import { launchesOf } from './commands/classify.ts';
import type { Launch } from './commands/launch.ts';
import type { Echoes } from './echoes.ts';
import { hiddenByCall, hiddenByEvent, type OnRecord, onRecordIn } from './hidden-runs.ts';
import { type Line, lineOf } from './line.ts';
import { runsOfLine } from './line-runs.ts';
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

/** Bounds the work of rereading an output at each poll. */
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
  // One stage at a time, so that its code stays in the processor's caches.
  const lines = calls.map(launchesBy).map((launches, position) => {
    const fact = launches.length > 0 && calls[position];
    return fact ? firstLineOf(session.events[fact.at.index] as Call, fact, launches, search) : null;
  });
  const hiddenRuns: HiddenRun[] = [];
  const [first] = session.events;
  if (session.startsMidway && first) hiddenRuns.push({ at: momentOf(first, 0, ''), via: 'resumption' });
  let nextCall = 0;
  session.events.forEach((event, index) => {
    if (event.type === 'call') {
      const line = lines[nextCall];
      const fact = calls[nextCall++] as CallFact;
      const via = line ? readLaunch(event, fact, line, search) : readCall(event, fact, search);
      if (via) hiddenRuns.push({ at: fact.at, via });
    } else if (event.type === 'outcome') readOutcome(event, index, search);
    else {
      const via = hiddenByEvent(event);
      if (via) hiddenRuns.push({ at: momentOf(event, index, ''), via });
    }
  });
  return { runs: search.runs, hiddenRuns };
}

function launchesBy({ commands, ran, status }: CallFact): Launch[] {
  if (commands.length === 0 || !hasRun(status)) return NONE;
  return launchesOf(ran.includes('no') ? commands.filter((_, index) => ran[index] !== 'no') : commands);
}

function firstLineOf(call: Call, { commands }: CallFact, launches: Launch[], { echoes }: Search): Line {
  const isUnfinished = call.status === 'unfinished';
  const exitCode = isUnfinished ? null : exitCodeOf(call);
  return lineOf(commands, launches, call.output, exitCode, isUnfinished || call.outputCut === true, echoes);
}

/** For a call that launched nothing. */
function readCall(call: Call, fact: CallFact, search: Search): HiddenRun['via'] | null {
  if (!hasRun(fact.status)) return null;
  const log = search.logs.size > 0 && logReadBy(call, fact.commands, search.logs);
  if (log) readLog(log, fact.at, search);
  return hiddenByCall(call, fact, NONE, search.onRecord);
}

function readLaunch(call: Call, fact: CallFact, line: Line, search: Search): HiddenRun['via'] | null {
  const { logs } = search;
  const origin = originOf(call, fact, line.launches, search.workspace);
  for (const launch of line.launches) {
    for (const name of logsWrittenBy(launch)) logs.set(name, { origin, launches: [launch] });
  }
  const log = logs.size > 0 && logReadBy(call, fact.commands, logs);
  if (log && logs.get(log.name)?.origin === origin) line.sight = log.sight;
  else if (log) readLog(log, fact.at, search);
  if (call.status === 'unfinished') awaitEnd(origin, search);
  const started = runsOfLine(line);
  addRuns(search.runs, started, origin, fact.at);
  const isAside = line.isCrowded || started.some(({ launch }) => origin.stashed.includes(launch));
  return hiddenByCall(call, fact, started, search.onRecord) ?? (isAside ? 'script' : null);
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
  const started = runsOfLine(lineOf(fact.commands, launches, output, exitCode, partial, search.echoes));
  addRuns(search.runs, started, origin, momentOf(outcome, index, ''));
}

function readLog({ name, output, sight }: LogRead, at: Moment, search: Search): void {
  const log = search.logs.get(name);
  if (!log) return;
  const launches = log.launches.filter((launch) => lacksResult(log.origin, launch));
  const started = runsOfLine({ ...lineOf([], launches, output, null, false, search.echoes), sight });
  addRuns(search.runs, started, log.origin, at, 'log');
}
