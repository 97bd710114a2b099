import type { CallFact } from '../facts/calls/call.ts';
import type { Effect } from '../facts/calls/effect.ts';
import type { Facts } from '../facts/facts.ts';
import { defineRule } from './rule.ts';
import { tracing } from './traces/writes.ts';

/** They show what files hold, though they need name none. */
const SHOWS_CONTENT = /^(?:git (?:diff|show|grep|blame)|gh pr diff|rg|grep -\w{0,8}[rR])/;

function changesExisting(effect: Effect): effect is Extract<Effect, { kind: 'write' }> {
  if (effect.kind !== 'write' || effect.happened !== 'yes') return false;
  return !effect.created && !effect.file.own && effect.file.zone === 'project';
}

function looks({ kind, tool, status, commands }: CallFact): boolean {
  if (status !== 'ok') return false;
  if (kind === 'search') return /grep|search/i.test(tool);
  return kind === 'delegate' || commands.some(({ text }) => SHOWS_CONTENT.test(text));
}

/** The project's instruction file is loaded for every agent, so it shows no care on this one's part. */
function hasRead({ reads, calls }: Facts, { at: { index }, effects }: CallFact, change: Effect): boolean {
  const onSameLine = effects.slice(0, effects.indexOf(change));
  return (
    onSameLine.some(({ kind, command }) => kind === 'read' && command !== change.command) ||
    reads.some(({ at, via }) => at.index < index && via !== 'instructions') ||
    calls.some((call) => call.at.index < index && looks(call))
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
