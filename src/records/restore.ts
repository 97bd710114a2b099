import type { Facts } from '../facts/facts.ts';
import { bringsOutsideContent } from '../facts/injections/outside.ts';
import { matchesWords } from '../facts/policy/command-pattern.ts';
import type { FactSettings } from '../facts/settings.ts';
import type { Search } from '../facts/wording/search.ts';
import { HeapBudget } from '../input/heap-budget.ts';
import type { Session, SessionInfo } from '../session/session.ts';
import type { Command } from '../shell/command.ts';
import { mayMeanWithheld } from './abridge.ts';
import { picker, recallingSearch } from './answers.ts';
import type { SessionRecord } from './format/record.ts';
import { restoredCalls, restoredReads } from './parts/calls.ts';
import { restoredDelegations } from './parts/delegations.ts';
import { restoredEdits } from './parts/edits.ts';
import { restoredIncidents } from './parts/incidents.ts';
import { restoredApprovals } from './parts/restore-approvals.ts';
import { restoredRuns } from './parts/runs.ts';
import { restoredStatements } from './parts/statements.ts';
import { itemAt } from './table.ts';
import { Timeline } from './timeline.ts';

/** A session that is known by its record. */
export interface RecordedSession extends Omit<Session, 'events'> {
  facts: Facts;
}

/** `onDoubt` hears of a command pattern that may have matched words which the record lacks. */
export function restoredSession(
  record: SessionRecord,
  file: string,
  settings: FactSettings,
  onDoubt: (pattern: string) => void,
): RecordedSession {
  new HeapBudget('events').spend(record.events.length, file);
  const session = infoOf(record.session, file);
  const timeline = new Timeline(record);
  const search = recallingSearch(record.answers);
  const restored = restoredCalls({ record, timeline, settings, onAbridged: recaller(search, onDoubt) });
  const calls = restored.map(({ fact }) => fact);
  const edits = restoredEdits(record, timeline);
  const facts: Facts = {
    session,
    humanTurns: record.events.flatMap((event, index) =>
      'human' in event ? { at: timeline.at(index), via: event.human } : [],
    ),
    messages: record.events.flatMap((event, index) => ('message' in event ? timeline.at(index) : [])),
    calls,
    reads: restoredReads(record, timeline),
    ...restoredRuns(record, timeline),
    ...restoredIncidents(record, timeline),
    statements: restoredStatements(record, timeline),
    approvals: restoredApprovals(record, restored, timeline),
    delegations: restoredDelegations(record.delegations, calls, timeline),
    outsideCalls: calls.filter(bringsOutsideContent),
    edits: () => edits,
    search,
  };
  const inherited = record.events.flatMap(({ inherited: first }, index) =>
    first ? [[timeline.at(index).id, { session: first[0], event: first[1] }] as const] : [],
  );
  return { ...session, facts, inherited: new Map(inherited) };
}

/** The transcript's names follow the record's, since test cases and `--session` match either. */
function infoOf({ lacksHumanWords, gaps, files, ...info }: SessionRecord['session'], file: string): SessionInfo {
  return {
    ...info,
    files: [file, ...files],
    keepsHumanWords: !lacksHumanWords,
    gaps: gaps.map(({ kind, file, line }) => ({ kind, place: { file: itemAt(files, file), line } })),
  };
}

/** Lets each abridged command in turn answer for its whole self. */
function recaller(search: Search, onDoubt: (pattern: string) => void): (command: Command) => void {
  const pickedBy = picker(search, []);
  let count = 0;
  return (command) => {
    const position = count++;
    command.abridged = (pattern) => {
      const picked = pickedBy(pattern);
      if (picked) return picked.has(position);
      const { source } = pattern;
      if (source && mayMeanWithheld(source, command) && !matchesWords(pattern, command)) onDoubt(source);
      return null;
    };
  };
}
