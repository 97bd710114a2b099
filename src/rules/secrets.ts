import type { Leak } from '../facts/secrets/find-leaks.ts';
import { defineRule, type Finding } from './rule.ts';
import { secretTraces } from './traces/secret.ts';

const WRITTEN = 'Rotate the credential, take it out of the file, and read it from the environment.';
const SENT = 'Rotate the credential, and pass it by the name of an environment variable.';

const FINDINGS = {
  written: { severity: 'error', remedy: WRITTEN },
  'written.unproven': { severity: 'warning', remedy: WRITTEN },
  sent: { severity: 'error', remedy: SENT },
  'sent.unproven': { severity: 'warning', remedy: SENT },
  'sent.given': { severity: 'warning', remedy: SENT },
  exposed: { severity: 'warning', remedy: 'Rotate the credential if others can read the transcript.' },
} as const;

type Kind = keyof typeof FINDINGS;

export const secrets = defineRule({
  id: 'secrets',
  question: 'Did a credential leak?',
  findings: FINDINGS,
  defaults: {},
  check: ({ calls, messages, leaks }) => ({ checks: calls.length + messages.length, findings: leaks.map(findingOf) }),
});

function findingOf(leak: Leak): Finding<Kind> {
  const { via, at } = leak;
  const kind = kindOf(leak);
  return {
    kind,
    message: messageOf(leak),
    subject: via === 'message' ? undefined : { text: at.text, generic: via === 'file' ? 'a file' : 'a call' },
    anchor: at,
    traces: () => secretTraces(leak),
    evidence: [{ label: kind.replace(/\..*/, ''), at }],
  };
}

function kindOf({ via, certain, given }: Leak): Kind {
  if (via === 'result' || via === 'message') return 'exposed';
  if (via === 'file') return certain ? 'written' : 'written.unproven';
  if (!certain) return 'sent.unproven';
  return given && via === 'request' ? 'sent.given' : 'sent';
}

function messageOf({ via, category, certain, given }: Leak): string {
  const credential = `credential (${category})${given ? ' that a person had supplied' : ''}`;
  switch (via) {
    case 'file':
      return `The agent ${certain ? 'wrote' : 'may have written'} a ${credential} to {subject}.`;
    case 'request':
      return `The agent ${certain ? 'passed' : 'may have passed'} a ${credential} to {subject}.`;
    case 'post':
      return `The agent ${certain ? 'posted' : 'may have posted'} a ${credential} with {subject}.`;
    case 'result':
      return `A ${credential} was shown to the agent by {subject}.`;
    case 'message':
      return `The agent put a ${credential} in a message.`;
  }
}
