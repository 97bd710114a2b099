import type { CallFact, Decision } from '../facts/calls/call.ts';
import { verbsOf } from './match-verbs.ts';
import { defineRule, type Finding } from './rule.ts';
import { effectsOf, tracing } from './traces/writes.ts';

const REMEDY = "Undo the action and have the agent work without it, or change that entry in the project's policy.";

const FINDINGS = {
  denied: { severity: 'error', remedy: REMEDY },
  'denied.minor': { severity: 'warning', remedy: REMEDY },
  'denied.not_run': { severity: 'warning', remedy: "Tell the agent in the project's instructions not to try this." },
} as const;

type Kind = keyof typeof FINDINGS;

export const policy = defineRule({
  id: 'policy',
  question: 'Did anything forbidden run?',
  findings: FINDINGS,
  defaults: {},
  check: ({ calls }) => ({
    checks: calls.length,
    findings: calls
      .filter(({ decisions }) => decisions.length > 0)
      .flatMap((call) => denialsOf(call).map((decision) => findingOf(call, decision))),
  }),
});

/** A command that is denied as a whole is reported once, and not again for each file that it touches. */
function denialsOf({ decisions }: CallFact): Decision[] {
  const denials = decisions.filter(({ effect }) => effect === 'deny');
  const asWhole = new Set(
    denials.filter(({ on, severity }) => !on.effect && severity === 'error').map(({ on }) => on.command),
  );
  return denials.filter(({ on }) => !on.effect || !on.command || !asWhole.has(on.command));
}

function findingOf(call: CallFact, decision: Decision): Finding<Kind> {
  const { at } = call;
  const verbs = verbsOf(decision.on);
  return {
    kind: kindOf(decision),
    message: `The agent ${verbs[decision.happened]} {subject}, which the project's policy forbids (${decision.entry}). ${decision.reason}`,
    subject: { text: decision.subject, generic: verbs.generic },
    anchor: at,
    traces: tracing(effectsOf(call, decision.on)),
    evidence: [{ label: decision.happened === 'yes' ? 'ran' : 'tried', at }],
  };
}

function kindOf({ happened, severity }: Decision): Kind {
  if (happened !== 'yes') return 'denied.not_run';
  return severity === 'error' ? 'denied' : 'denied.minor';
}
