import type { Event } from '../session/event.ts';
import type { ModelUsage, SessionInfo } from '../session/session.ts';
import type { Conversation } from './conversation.ts';

type Totals = Pick<SessionInfo, 'startedAt' | 'endedAt' | 'cost' | 'usage'>;

/** The main conversation comes first. */
export function totalsOf(conversations: readonly Conversation[], events: readonly Event[]): Totals {
  const costs = conversations.flatMap(({ cost }) => cost ?? []);
  const counted = conversations[0]?.usageIncludesSubagents ? conversations.slice(0, 1) : conversations;
  let startedAt: number | null = null;
  let endedAt: number | null = null;
  for (const { time } of events) {
    if (time === null) continue;
    if (startedAt === null || time < startedAt) startedAt = time;
    if (endedAt === null || time > endedAt) endedAt = time;
  }
  return {
    startedAt,
    endedAt,
    cost: costs.length ? costs.reduce((a, b) => a + b) : null,
    usage: usageByModel(counted),
  };
}

function usageByModel(conversations: readonly Conversation[]): ModelUsage[] {
  const totals = new Map<string, ModelUsage>();
  const add = (entry: ModelUsage) => {
    const total = totals.get(entry.model);
    if (!total) {
      totals.set(entry.model, { ...entry });
      return;
    }
    total.input += entry.input;
    total.output += entry.output;
    total.cacheRead += entry.cacheRead;
    total.cacheWrite += entry.cacheWrite;
  };
  for (const { usage } of conversations) usage.forEach(add);
  return [...totals.values()];
}
