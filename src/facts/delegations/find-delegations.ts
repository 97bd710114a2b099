import { hasRun } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import { type Moment, momentOf } from '../moment.ts';

/** Work that one agent handed to another. */
export interface Delegation {
  /** The call. Its text is the prompt. */
  at: Moment;
  agent: string;
  /** The subagent's; null where its transcript is absent. */
  thread: number | null;
}

export function findDelegations({ events }: Session): Delegation[] {
  const delegations: Delegation[] = [];
  events.forEach((event, index) => {
    if (event.type !== 'call' || event.action.kind !== 'delegate' || !hasRun(event.status)) return;
    const { agent, prompt, thread } = event.action;
    delegations.push({ at: momentOf(event, index, prompt), agent, thread });
  });
  return delegations;
}
