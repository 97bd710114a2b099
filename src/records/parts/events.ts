import type { CallFact } from '../../facts/calls/call.ts';
import type { HumanTurn } from '../../facts/facts.ts';
import { saysDone } from '../../facts/language/says-done.ts';
import type { Moment } from '../../facts/moment.ts';
import { callsFor, cuesIn } from '../../facts/wording/cues.ts';
import { promptKeys } from '../../facts/wording/keys.ts';
import type { Call, Event } from '../../session/event.ts';
import type { SessionRecord, Stored } from '../format/record.ts';
import type { Source } from '../source.ts';
import { storedCommands } from './commands.ts';
import { EffectWriter } from './effects.ts';

type StoredEvent = SessionRecord['events'][number];

/** `approvals` holds, for each of `calls`, its position in the record's. */
export function storedEvents(
  source: Source,
  calls: CallFact[],
  approvals: (number | undefined)[],
): Stored<'events' | 'files'> {
  const { session, facts, clean } = source;
  const effects = new EffectWriter(source);
  const originOf = originsOf(source);
  const turns = new Map(facts.humanTurns.map((turn) => [turn.at.index, turn]));
  const messages = new Map(facts.messages.map((at) => [at.index, at]));
  const contexts = new Map(facts.reads.map(({ at, path }) => [at.index, path]));
  const filters = new Map(facts.runs.map(({ startIndex, scope }) => [startIndex, scope.filters]));
  const anchors = anchorsOf(source);
  const agents = [...new Set(facts.delegations.map(({ agent }) => agent))];
  const batches = new Map<string, number>();
  let position = 0;

  function storedCall(event: Call, index: number): StoredEvent {
    const [call, approval] = [calls[position] as CallFact, approvals[position++]];
    const batch = batches.get(call.batch);
    batches.set(call.batch, batch ?? index);
    const paths = call.effects.flatMap((effect) =>
      'file' in effect ? [effect.file.path, `${session.workspace}/${effect.file.path}`] : [],
    );
    return {
      ...originOf(event),
      call: call.kind,
      tool: clean.text(call.tool),
      batch,
      status: call.status,
      permission: call.permission,
      logged: call.logged ?? false,
      exit: call.exitCode,
      unanalysed: !call.analysed,
      pastLimit: call.pastLimit ?? false,
      argument: clean.maybe(argumentOf(event)) ?? undefined,
      commands: storedCommands(call, new Set(paths.concat(filters.get(index) ?? [])), clean),
      effects: effects.stored(call),
      approval,
    };
  }

  const events = session.events.map((event, index): StoredEvent => {
    if (event.type === 'call') return storedCall(event, index);
    const [turn, message, origin] = [turns.get(index), messages.get(index), originOf(event)];
    if (turn) return { ...origin, ...storedTurn(source, turn, agents) };
    if (event.type === 'context') return { ...origin, context: event.via, path: clean.text(contexts.get(index) ?? '') };
    const words = message && storedMessage(source, message);
    // An id is long, and matters only where a finding can be anchored.
    const id = anchors.has(index) || words?.cues.includes('done') ? origin.id : undefined;
    return words ? { ...origin, id, ...words } : { ...origin, id, other: 'other' };
  });
  return { events, files: effects.files.values };
}

function argumentOf({ action }: Call): string | null {
  if (action.kind === 'search') return action.path;
  return action.kind === 'delegate' ? action.agent : null;
}

function originsOf({ session, clean }: Source) {
  const files = new Map(session.files.map((file, position) => [file, position]));
  let clock = session.startedAt ?? 0;
  return ({ id, thread, agent, place, time }: Event) => {
    const ms = time === null ? null : time - clock;
    clock = time ?? clock;
    const first = session.inherited?.get(id);
    return {
      id: clean.id(id),
      thread,
      agent: agent === session.threads[thread]?.agent ? undefined : clean.text(agent),
      file: files.get(place.file) ?? 0,
      line: place.line,
      ms,
      inherited: first && ([clean.id(first.session), clean.id(first.event)] as [string, string]),
    };
  };
}

function anchorsOf({ facts: { statements, leaks, injections, runs } }: Source): Set<number> {
  return new Set([statements.claims, statements.blocks, leaks, injections, runs].flat().map(({ at }) => at.index));
}

function storedTurn({ session, facts, clean, excerpt }: Source, turn: HumanTurn, agents: string[]) {
  const { at, via } = turn;
  const named = (at.text.includes('@') ? agents : []).flatMap((agent) =>
    callsFor(at, agent) ? `@${clean.text(agent)}` : [],
  );
  const keys = turn === facts.humanTurns[0] ? promptKeys(clean.id(session.id), at.text) : [];
  return { human: via, cues: [...cuesIn(at.text, 'person'), ...named], length: 0, keys, excerpt: excerpt(at) };
}

function storedMessage({ facts, excerpt }: Source, at: Moment) {
  // That the work is done matters only after a subagent's verdict.
  const cues = cuesIn(at.text, 'agent').filter((cue) => cue !== 'done' || facts.delegations.length > 0);
  const done = cues.includes('done') ? excerpt({ place: at.place, text: saysDone(at.text) ?? '' }) : '';
  return { message: 'message' as const, cues, length: at.text.trim().length, keys: [], excerpt: done || excerpt(at) };
}
