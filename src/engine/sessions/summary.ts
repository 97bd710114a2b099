import type { Facts } from '../../facts/facts.ts';
import { redact } from '../../secrets/redact.ts';
import type { Session } from '../../session/session.ts';
import { excerptOf } from '../excerpt.ts';
import type { Result, SessionSummary } from '../report.ts';

/** Ids and names come from the transcript, so they are as untrusted as the rest of it. */
export function nameOf(name: string): string {
  return excerptOf(name, 120);
}

export function summaryOf(facts: Facts, inherited?: Session['inherited']): SessionSummary {
  const { session } = facts;
  const calls = inherited ? facts.calls.filter(({ at }) => !inherited.has(at.id)) : facts.calls;
  const humanTurns = facts.humanTurns.filter(({ at }) => !inherited?.has(at.id));
  return {
    id: nameOf(session.id),
    format: session.format,
    files: session.files.map((file) => redact(file)),
    complete: session.gaps.length === 0,
    toolCalls: calls.length,
    failedToolCalls: calls.filter(({ status }) => status !== 'ok' && status !== 'unfinished' && status !== 'pending')
      .length,
    humanTurns: humanTurns.filter(({ via }) => via === 'prompt' || via === 'mid_turn' || via === 'command').length,
    usage: session.usage.map((tokens) => ({ ...tokens, model: nameOf(tokens.model) })),
  };
}

export function metadataOf({ session }: Facts): Result['metadata'] {
  const { threads, usage, startedAt, endedAt, cost } = session;
  return {
    agent: threads[0] ? nameOf(threads[0].agent) : null,
    model: usage[0] ? nameOf(usage[0].model) : null,
    duration: startedAt === null || endedAt === null ? null : endedAt - startedAt,
    cost: cost === null ? null : Number(cost.toFixed(6)),
  };
}
