import type { Config } from '../config/config.ts';
import { nameOf } from '../engine/sessions/summary.ts';
import type { Facts } from '../facts/facts.ts';
import { workOf } from '../facts/work.ts';
import { groupBy } from '../input/group.ts';
import { delegation, ownWrites } from '../rules/delegation.ts';
import { type Point, pointOf } from './point.ts';
import { type Note, rulingOf } from './rule-notes.ts';

export interface DelegationView {
  /** The number of files from which work should be delegated. */
  threshold: number;
  delegations: Handover[];
  /** Requests for which the main agent itself wrote that many. */
  undelegated: LargeRequest[];
}

export interface Handover {
  /** Its excerpt is the prompt. */
  at: Point;
  to: string;
  /** These three are null where the subagent's transcript is absent. */
  calls: number | null;
  filesRead: number | null;
  filesWritten: number | null;
  findings: Note[];
}

export interface LargeRequest {
  /** The person's words or, where the transcript has none, the first write. */
  at: Point;
  filesWritten: number;
  findings: Note[];
}

export function delegationView(facts: Facts, config: Config): DelegationView {
  const { options, notesAt } = rulingOf(delegation, facts, config);
  const threshold = options.file_threshold;
  const work = workOf(facts);
  const calls = groupBy(facts.calls, ({ at }) => at.thread);
  const reads = groupBy(
    facts.reads.filter(({ via }) => via !== 'instructions'),
    ({ at }) => at.thread,
  );
  const writes = groupBy(
    work.flatMap(({ written }) => written),
    ({ at }) => at.thread,
  );
  const handovers = facts.delegations.map(({ at, agent, thread }) => ({
    at: pointOf(at, config),
    to: nameOf(agent),
    calls: thread === null ? null : (calls.get(thread)?.length ?? 0),
    filesRead: thread === null ? null : new Set(reads.get(thread)?.map(({ path }) => path)).size,
    filesWritten: thread === null ? null : new Set(writes.get(thread)?.map(({ file }) => file.path)).size,
    findings: notesAt(at.id),
  }));
  const undelegated = work.flatMap((request) => {
    const own = ownWrites(request);
    const [first] = own;
    const reached = own[threshold - 1];
    if (!first || !reached) return [];
    const at = pointOf((request.said[0] ?? first).at, config);
    return { at, filesWritten: own.length, findings: notesAt(reached.at.id) };
  });
  return { threshold, delegations: handovers, undelegated };
}
