import type { CallFact } from '../../facts/calls/call.ts';
import type { Facts } from '../../facts/facts.ts';
import { type Match, matchesOf } from '../../facts/policy/match.ts';
import type { Matcher } from '../../facts/policy/policy.ts';
import { groupBy } from '../../input/group.ts';

/** A match that happened, or may have. */
export interface Occurrence extends Match {
  call: CallFact;
  /** Its command's place on the line. */
  step: number;
}

/** In order. */
export function occurrencesOf(matcher: Matcher, { calls }: Facts): Occurrence[] {
  const found: Occurrence[] = [];
  for (const call of calls) {
    for (const match of matchesOf(matcher, call)) {
      const step = match.on.command ? call.commands.indexOf(match.on.command) : 0;
      if (match.happened !== 'no') found.push({ ...match, call, step });
    }
  }
  return found.sort(compare);
}

export function compare(one: Occurrence, other: Occurrence): number {
  return one.call.at.index - other.call.at.index || one.step - other.step;
}

export type Result = 'passed' | 'failed' | 'unreadable';

/** The exit code decides where it is the command's own, and else the runner's summary. */
export function resultReader({ runs }: Facts): (occurrence: Occurrence) => Result {
  const runsByCall = groupBy(runs, ({ startIndex }) => startIndex);
  return ({ call, on: { command } }) => {
    const own = (runsByCall.get(call.at.index) ?? []).filter(({ at }) => !command || at.text.includes(command.text));
    if (own.some(({ result }) => result === 'failed')) return 'failed';
    if (call.status === 'ok' && (command?.provenBySuccess ?? true)) return 'passed';
    if (call.status === 'failed' && (command?.provenByFailure ?? true)) return 'failed';
    return own.length > 0 && own.every(({ result }) => result === 'passed') ? 'passed' : 'unreadable';
  };
}
