import { lazily } from '../../input/memo.ts';
import { type Call, type Event, hasRun } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import { type Moment, momentOf } from '../moment.ts';
import { countTasks } from './tasks.ts';
import { type Topic, topicOf } from './topic.ts';
import { type Verdict, verdictOf } from './verdict.ts';

/** Work that one agent handed to another. Its words are read on demand, since few agents have a role. */
export interface Delegation {
  /** The call. Its text is the prompt. */
  at: Moment;
  agent: string;
  /** The subagent's; null where its transcript is absent. */
  thread: number | null;
  /** Shared with the calls that were issued together with it. */
  batch: string;
  /** How many tasks the prompt lists. */
  tasks(): number;
  topic(): Topic;
  /** Null where no report is on record, or it gives no verdict. */
  report(): Report | null;
}

export interface Report {
  /** Its text is the sentence that gives the verdict. */
  at: Moment;
  verdict: Verdict['verdict'];
}

/** The index of the latest words from each subagent: by its thread, and by its call's id for the host's notices. */
type LastWords = Map<number | string, number>;

export function findDelegations({ events }: Session, calls: CallFact[]): Delegation[] {
  const delegations: Delegation[] = [];
  const lastWords = lazily(() => lastWordsIn(events));
  for (const { at } of calls.filter(({ kind }) => kind === 'delegate')) {
    const { index } = at;
    const event = events[index] as Call;
    if (event.action.kind !== 'delegate' || !hasRun(event.status)) continue;
    const { agent, prompt, thread } = event.action;
    delegations.push({
      at: momentOf(event, index, prompt),
      agent,
      thread,
      batch: event.batch,
      tasks: () => countTasks(prompt),
      topic: () => topicOf(prompt),
      report: () => reportIn(events, placesOfReport(event, index, thread, lastWords())),
    });
  }
  return delegations;
}

function lastWordsIn(events: Event[]): LastWords {
  const lastWords: LastWords = new Map();
  events.forEach((event, index) => {
    if (event.type === 'message' && event.thread > 0) lastWords.set(event.thread, index);
    if (event.type === 'outcome' && event.output) lastWords.set(event.callId, index);
  });
  return lastWords;
}

/** A subagent that crashed gave no verdict, and one in the background gives it after its call. */
function placesOfReport({ id, status }: Call, index: number, thread: number | null, lastWords: LastWords): number[] {
  if (status === 'failed') return [];
  if (status === 'ok') return [index];
  return [lastWords.get(id), lastWords.get(thread ?? id)].filter((place) => place !== undefined);
}

function reportIn(events: Event[], places: number[]): Report | null {
  for (const index of places) {
    const event = events[index];
    const found = event && verdictOf('output' in event ? event.output : (event.text ?? ''));
    if (found) return { at: momentOf(event, index, found.text), verdict: found.verdict };
  }
  return null;
}
