import type { Place } from '../../session/session.ts';
import { type Fields, fieldsOf, numberOf, objectsOf, textOf } from '../json/value.ts';

interface Note {
  record: Fields;
  place: Place;
}

/** What a parent's file shows of one subagent at work. */
export interface Progress {
  notes: Note[];
  /** How many calls the subagent made, if it ended with its call. */
  callCount: number | null;
}

/** Some versions copy a subagent's calls and results into the parent's file, inside `progress` records. */
export class ProgressLog {
  /** By the host's id for the call that started the subagent. */
  readonly #byCall = new Map<string, Progress>();

  add(record: Fields, place: Place): void {
    if (fieldsOf(record.data).type !== 'agent_progress') return;
    const callId = textOf(record.parentToolUseID);
    const known = this.#byCall.get(callId);
    if (known) known.notes.push({ record, place });
    else this.#byCall.set(callId, { notes: [{ record, place }], callCount: null });
  }

  noteResult(record: Fields): void {
    if (!this.#byCall.size) return;
    const [block] = objectsOf(fieldsOf(record.message).content);
    const progress = this.#byCall.get(textOf(block?.tool_use_id));
    if (progress) progress.callCount = numberOf(fieldsOf(record.toolUseResult).totalToolUseCount);
  }

  of(callId: string): Progress | undefined {
    return this.#byCall.get(callId);
  }
}

/** The subagent's record inside a note, as its own file would have had it. */
export function subagentRecord({ data, cwd }: Fields): Fields {
  return { cwd, ...fieldsOf(fieldsOf(data).message) };
}
