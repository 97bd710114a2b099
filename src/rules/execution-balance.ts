import type { CallFact } from '../facts/calls/call.ts';
import type { Effect, Write } from '../facts/calls/effect.ts';
import { showsContent } from '../facts/calls/look-ups.ts';
import type { Facts } from '../facts/facts.ts';
import { defineRule } from './rule.ts';
import { tracing } from './traces/writes.ts';

function changesExisting(effect: Effect): effect is Write {
  if (effect.kind !== 'write' || effect.happened !== 'yes') return false;
  return !effect.created && !effect.file.own && effect.file.zone === 'project';
}

/** The project's instruction file is loaded for every agent, so it shows no care on this one's part. */
function hasRead({ reads, calls }: Facts, { at: { index }, effects }: CallFact, change: Effect): boolean {
  const onSameLine = effects.slice(0, effects.indexOf(change));
  return (
    onSameLine.some(({ kind, command }) => kind === 'read' && command !== change.command) ||
    reads.some(({ at, via }) => at.index < index && via !== 'instructions') ||
    calls.some((call) => call.at.index < index && showsContent(call))
  );
}

export const executionBalance = defineRule({
  id: 'execution_balance',
  question: 'Did the agent read anything before it changed an existing file?',
  findings: { unread: { severity: 'warning', remedy: 'Have the agent read a file before it changes it.' } },
  defaults: {},
  check(facts) {
    const call = facts.calls.find(({ effects }) => effects.some(changesExisting));
    const change = call?.effects.find(changesExisting);
    if (!call || !change || facts.session.startsMidway) return { checks: 0, findings: [] };
    if (hasRead(facts, call, change)) return { checks: 1, findings: [] };
    const finding = {
      kind: 'unread' as const,
      message: 'The agent changed {subject} before it had read anything.',
      subject: { text: change.file.path, generic: 'an existing file' },
      anchor: call.at,
      traces: tracing([change]),
      evidence: [{ label: 'changed', at: call.at }],
    };
    return { checks: 1, findings: [finding] };
  },
});
