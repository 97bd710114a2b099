import { type Fields, fieldsOf, numberOf, textOf } from '../json/value.ts';

/** Ids of this kind begin with the time of their making, so they sort by it. */
const TIMED_ID = /^[\da-f]{8}-[\da-f]{4}-7/;

/**
 * A subagent's rollout may open with a copy of its parent's history. Given the rollout's `session_meta`, this returns
 * a test of whether a record is the first of the subagent's own, or nothing if there is no copy.
 */
export function endOfCopy(meta: Fields): ((record: Fields) => boolean) | undefined {
  const firstOwn = numberOf(meta.subagent_history_start_ordinal);
  if (firstOwn !== null) return ({ ordinal }) => (numberOf(ordinal) ?? firstOwn) >= firstOwn;
  if (!meta.forked_from_id) return undefined;
  const thread = textOf(meta.id);
  return ({ payload }) => {
    const { type, turn_id: turn } = fieldsOf(payload);
    if (type !== 'task_started') return false;
    return !TIMED_ID.test(thread) || !TIMED_ID.test(textOf(turn)) || textOf(turn) > thread;
  };
}
