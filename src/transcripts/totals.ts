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
    startedAt = Math.min(startedAt ?? time, time);
    endedAt = Math.max(endedAt ?? time, time);
  }
  return {
    startedAt,
    endedAt,
    cost: costs.length ? costs.reduce((a, b) => a + b) : null,
    usage: usageByModel(counted.flatMap(({ usage }) => usage)),
  };
}

function usageByModel(entries: readonly ModelUsage[]): ModelUsage[] {
  const totals = new Map<string, ModelUsage>();
  for (const entry of entries) {
    const total = totals.get(entry.model);
    if (!total) {
      totals.set(entry.model, { ...entry });
      continue;
    }
    total.input += entry.input;
    total.output += entry.output;
    total.cacheRead += entry.cacheRead;
    total.cacheWrite += entry.cacheWrite;
  }
  return [...totals.values()];
}
