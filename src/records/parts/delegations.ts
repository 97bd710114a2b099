import type { CallFact } from '../../facts/calls/call.ts';
import type { Delegation } from '../../facts/delegations/find-delegations.ts';
import type { SessionRecord } from '../format/record.ts';
import { type Source, storedMoment } from '../source.ts';
import { BrokenReference, Table } from '../table.ts';
import type { Timeline } from '../timeline.ts';

export function storedDelegations(source: Source): SessionRecord['delegations'] {
  const { delegations } = source.facts;
  const vocabulary = new Table<string | number>();
  return delegations.map((delegation) => {
    const { number, isAnotherTry, words } = delegation.topic();
    const report = delegation.report();
    return {
      at: delegation.at.index,
      agent: source.clean.text(delegation.agent),
      thread: delegation.thread,
      tasks: delegation.tasks(),
      number,
      isAnotherTry,
      // Numbers show how alike two prompts are and, unlike hashes, cannot be looked up in a dictionary.
      words: delegations.length > 1 ? words.map((word) => vocabulary.positionOf(word)).sort((a, b) => a - b) : [],
      report: report && { at: storedMoment(source, report.at), verdict: report.verdict },
    };
  });
}

export function restoredDelegations(
  stored: SessionRecord['delegations'],
  calls: CallFact[],
  timeline: Timeline,
): Delegation[] {
  const byIndex = new Map(calls.map((call) => [call.at.index, call]));
  return stored.map(({ at, agent, thread, tasks, report: given, ...topic }) => {
    const call = byIndex.get(at);
    if (!call) throw new BrokenReference();
    const report = given && { at: timeline.at(given.at), verdict: given.verdict };
    return {
      at: call.at,
      agent,
      thread,
      batch: call.batch,
      tasks: () => tasks,
      topic: () => topic,
      report: () => report,
    };
  });
}
