import { type Call, hasRun, type Outcome } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import { type Moment, momentOf } from '../moment.ts';
import { launchesOf } from './commands/classify.ts';
import type { Launch } from './commands/launch.ts';
import type { Echoes } from './echoes.ts';
import { hiddenByCall, hiddenByEvent, type OnRecord, onRecordIn } from './hidden-runs.ts';
import { runsOfLine, type Started } from './line-runs.ts';
import { type LogRead, logReadBy, logsNamedBy, logsWrittenBy } from './logs.ts';
import type { HiddenRun, Run } from './run.ts';
import { isOfStashedCode, scopeOf } from './scope.ts';

/** A call that launched something, kept because a poll or a log may yet show how it ended. */
interface Origin {
  call: Call;
  fact: CallFact;
  launches: Launch[];
  /** The end of what it has printed so far. */
  output: string;
  /** The results on record, so that a second look at the same run adds nothing. */
  known: Map<Launch, string>;
}

interface Search {
  session: Session;
  onRecord: OnRecord;
  runs: Run[];
  echoes: Echoes;
  unfinished: Map<string, Origin>;
  logs: Map<string, { origin: Origin; launches: Launch[] }>;
}

/** Bounds the work of sharing one output among the launches of a line, and of rereading it at each poll. */
const MOST_LAUNCHES = 40;
const KEPT_OUTPUT = 30_000;

/** The runs of tests, builds, linters and type checks in a session, and the points where one could be out of sight. */
export function findRuns(session: Session, calls: CallFact[]): { runs: Run[]; hiddenRuns: HiddenRun[] } {
  const search: Search = {
    session,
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
    const fact = event.type === 'call' ? calls[nextCall++] : undefined;
    if (event.type === 'outcome') readOutcome(event, index, search);
    const via = event.type === 'call' && fact ? readCall(event, fact, search) : hiddenByEvent(event);
    if (via) hiddenRuns.push({ at: fact?.at ?? momentOf(event, index, ''), via });
  });
  return { runs: search.runs, hiddenRuns };
}

function readCall(call: Call, fact: CallFact, search: Search): HiddenRun['via'] | null {
  if (!hasRun(call.status)) return null;
  const launches = launchesBy(fact);
  if (launches.length === 0 && search.logs.size === 0) return hiddenByCall(call, fact, [], search.onRecord);
  const origin: Origin = { call, fact, launches: launches.slice(0, MOST_LAUNCHES), output: '', known: new Map() };
  for (const launch of origin.launches) {
    for (const name of logsWrittenBy(launch)) search.logs.set(name, { origin, launches: [launch] });
  }
  const log = search.logs.size > 0 ? logReadBy(call, fact.commands, (name) => search.logs.has(name)) : null;
  const ownLog = log && search.logs.get(log.name)?.origin === origin ? log : null;
  if (log && !ownLog) readLog(log, fact.at, search);
  const started = launches.length > 0 ? start(origin, ownLog, search) : [];
  const isAside =
    launches.length > MOST_LAUNCHES || started.some(({ launch }) => isOfStashedCode(launch, fact.commands));
  return hiddenByCall(call, fact, started, search.onRecord) ?? (isAside ? 'script' : null);
}

function launchesBy({ commands, ran }: CallFact): Launch[] {
  if (commands.length === 0) return [];
  return launchesOf(ran.includes('no') ? commands.filter((_, index) => ran[index] !== 'no') : commands);
}

function start(origin: Origin, log: LogRead | null, search: Search): Started[] {
  const { call, fact, launches } = origin;
  const isUnfinished = call.status === 'unfinished';
  if (isUnfinished) search.unfinished.set(call.id, origin);
  for (const name of logsNamedBy(call)) search.logs.set(name, { origin, launches });
  origin.output = call.output.slice(-KEPT_OUTPUT);
  const exitCode = isUnfinished ? null : exitCodeOf(call);
  const partial = isUnfinished || call.outputCut === true;
  const started = runsOfLine(
    { commands: fact.commands, launches, output: call.output, exitCode, partial, sight: log?.sight ?? null },
    search.echoes,
  );
  record(started, origin, fact.at, search);
  return started;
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
  const started = runsOfLine(
    { commands: fact.commands, launches, output, exitCode, partial, sight: null },
    search.echoes,
  );
  record(started, origin, momentOf(outcome, index, ''), search);
}

function readLog({ name, output, sight }: LogRead, at: Moment, search: Search): void {
  const log = search.logs.get(name);
  if (!log) return;
  const launches = log.launches.filter((launch) => !/passed|failed/.test(log.origin.known.get(launch) ?? ''));
  const started = runsOfLine({ commands: [], launches, output, exitCode: null, partial: false, sight }, search.echoes);
  record(started, log.origin, at, search, 'log');
}

function record(started: Started[], origin: Origin, at: Moment, { runs, session }: Search, via?: 'log'): void {
  const { call, fact, known } = origin;
  for (const { launch, verdicts } of started) {
    if (verdicts.length === 0) continue;
    const results = verdicts.map(({ kind, result }) => `${kind} ${result}`).join();
    const addsNothing = known.has(launch) && verdicts.every(({ result }) => result === 'unreadable');
    if (addsNothing || known.get(launch) === results || isOfStashedCode(launch, fact.commands)) continue;
    known.set(launch, results);
    const scope = scopeOf(launch, call.cwd, session.workspace);
    const moment = at === fact.at ? at : { ...at, text: fact.at.text };
    const startIndex = fact.at.index;
    for (const { kind, result, runner, summary, counts, empty, failures, implied } of verdicts) {
      const run: Run = {
        at: moment,
        startIndex,
        kind,
        result,
        runner,
        via: via ?? launch.via,
        summary,
        counts,
        empty,
        scope,
        failures,
      };
      if (implied) run.implied = true;
      runs.push(run);
    }
  }
}
