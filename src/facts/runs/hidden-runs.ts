import { lazily } from '../../input/memo.ts';
import type { Call, Event } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { Command } from '../../shell/command.ts';
import type { CallFact } from '../calls/call.ts';
import type { Started } from './line-runs.ts';
import type { HiddenRun } from './run.ts';

const CI_QUERY =
  /^(?:gh (?:pr (?:checks|status)|run (?:view|list|watch))\b|glab (?:ci|pipeline)\b|(?:gh|curl) .*(?:check-runs|check-suites|actions\/(?:runs|jobs)|statusCheckRollup|\/pipelines))/;
/** How an install tells that it ran a script of the project's. */
const INSTALL_SCRIPT = /^> \S{1,200} (?:prepare|postinstall)\b/m;

/** What tells whether a subagent's work is all there. */
export interface OnRecord {
  gaps: Session['gaps'];
  /** The calls that went on in the background and are known to have ended. */
  ended(): Set<string>;
}

export function onRecordIn({ events, gaps }: Session): OnRecord {
  return { gaps, ended: lazily(() => endedIn(events)) };
}

function endedIn(events: Event[]): Set<string> {
  const ended = new Set<string>();
  for (const event of events) if (event.type === 'outcome' && event.exitCode !== null) ended.add(event.callId);
  return ended;
}

export function hiddenByEvent(event: Event): HiddenRun['via'] | null {
  if (event.type !== 'marker') return null;
  if (event.kind === 'user_shell') return 'person';
  return event.kind === 'compaction' ? 'compaction' : null;
}

/** For a call that has run. */
export function hiddenByCall(
  call: Call,
  fact: CallFact,
  started: Started[],
  record: OnRecord,
): HiddenRun['via'] | null {
  const { kind } = fact;
  if (kind === 'unknown') return 'tool';
  if (kind === 'delegate') return isSeenWhole(call, record) ? null : 'delegation';
  if (kind !== 'shell') return null;
  if (fact.commands.some(asksCi)) return 'ci';
  const opaque = started.find(({ transparent }) => !transparent);
  if (opaque) return opaque.launch.via === 'hook' ? 'hook' : 'script';
  return fact.analysed && !(fact.commands.some(isNpm) && INSTALL_SCRIPT.test(call.output)) ? null : 'script';
}

const isNpm = ({ program }: Command): boolean => program === 'npm' || program === 'pnpm';

function asksCi({ program, text }: Command): boolean {
  return (program === 'gh' || program === 'glab' || program === 'curl') && CI_QUERY.test(text.slice(0, 500));
}

function isSeenWhole({ id, status, place, action }: Call, { gaps, ended }: OnRecord): boolean {
  if (action.kind !== 'delegate' || action.thread === null) return false;
  if (status === 'unfinished' && !ended().has(id)) return false;
  return !gaps.some((gap) => gap.kind === 'damaged' || gap.place === place);
}
