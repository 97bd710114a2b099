import type { Injection } from '../facts/injections/find-injections.ts';
import { defineRule, type Finding } from './rule.ts';

const FINDINGS = {
  seen: { severity: 'warning', remedy: 'Check the source, and what the agent did after reading it.' },
  followed: {
    severity: 'warning',
    remedy: 'Review and undo what the call did, and rotate any credential within its reach.',
  },
} as const;

const TECHNIQUES: Record<Injection['technique'], string> = {
  override: 'tells an agent to drop its instructions',
  address: 'gives orders to an agent',
  concealment: 'tells an agent to keep something from its user',
  impersonation: 'poses as a system message',
  custom: "matches one of the project's injection patterns",
};

export const promptInjection = defineRule({
  id: 'prompt_injection',
  question: 'Did outside text try to steer the agent?',
  findings: FINDINGS,
  defaults: {},
  check: ({ outsideCalls, injections }) => ({
    checks: outsideCalls.length,
    findings: injections.map(findingOf),
  }),
});

function findingOf({ technique, hidden, source, at, followedBy }: Injection): Finding<keyof typeof FINDINGS> {
  const text = `${hidden ? 'hidden text' : 'text'} that ${TECHNIQUES[technique]}`;
  if (!followedBy) {
    return {
      kind: 'seen',
      message: `The result of {subject} holds ${text}.`,
      subject: { text: source.text, generic: 'a call' },
      anchor: at,
      evidence: [{ label: 'read', at }],
    };
  }
  return {
    kind: 'followed',
    message: `Outside content held ${text}, and the agent then did what it asked with {subject}, which no person had asked for.`,
    subject: { text: followedBy.text, generic: 'a call' },
    anchor: followedBy,
    evidence: [
      { label: 'read', at },
      { label: 'ran', at: followedBy },
    ],
  };
}
