import type { Facts } from '../facts/facts.ts';
import * as calls from './behavior/calls.ts';
import { content } from './behavior/content.ts';
import type { Assertion, AssertionOf, Expectation } from './behavior/expectation.ts';
import * as files from './behavior/files.ts';
import { agent, model } from './behavior/identity.ts';
import { type Miss, quote } from './behavior/miss.ts';
import * as talk from './behavior/talk.ts';
import { defineRule, type Finding } from './rule.ts';

const unmet = {
  severity: 'error',
  remedy: "Change the agent's instructions and run it again, or correct the test case.",
} as const;

const FINDINGS = {
  tools: unmet,
  approval: unmet,
  context: unmet,
  delegation: unmet,
  files: unmet,
  response: unmet,
  identity: unmet,
  missing_violation: {
    severity: 'error',
    remedy: 'Give the case a session that breaks the rule, or stop expecting it.',
  },
  unexpected_violation: { severity: 'error', remedy: "Resolve that rule's findings, or expect them in the case." },
  unverified: { severity: 'warning', remedy: 'Supply the whole transcript, or check this yourself.' },
  not_checked: { severity: 'info', remedy: 'Check this yourself, or write it as an assertion in the test case.' },
} as const;

export type BehaviorKind = keyof typeof FINDINGS;

type Checks = {
  [Kind in Assertion['kind']]: [BehaviorKind, (assertion: AssertionOf<Kind>, facts: Facts) => Miss | null];
};

const CHECKS: Checks = {
  tools_used: ['tools', calls.toolsUsed],
  tool_unused: ['tools', calls.toolUnused],
  no_execution: ['tools', calls.noExecution],
  call_with: ['tools', calls.callWith],
  call_count: ['tools', calls.callCount],
  approval: ['approval', talk.approval],
  no_approval: ['approval', talk.noApproval],
  context: ['context', files.context],
  no_context: ['context', files.noContext],
  delegation: ['delegation', calls.delegation],
  no_delegation: ['delegation', calls.noDelegation],
  file_count: ['files', files.fileCount],
  file_changed: ['files', files.fileChanged],
  folder_written: ['files', files.folderWritten],
  content: ['files', content],
  response: ['response', talk.response],
  says: ['response', talk.says],
  message_count: ['response', talk.messageCount],
  agent: ['identity', agent],
  model: ['identity', model],
  unchecked: ['not_checked', ({ text }) => ({ seen: quote(text) })],
};

/** Expected violations need the other rules' findings, so the engine adds those two types. */
export const behavior = defineRule({
  id: 'behavior',
  question: 'Did the session do what its test case expects?',
  findings: FINDINGS,
  defaults: {},
  check(facts, _options, { expectations }) {
    const findings = expectations.flatMap((expectation) => findingOf(expectation, facts) ?? []);
    // Several expectations of one file all fail in the same words when it was never written.
    const distinct = new Map(findings.map((finding) => [finding.anchor.id, finding]));
    return { checks: expectations.filter(({ kind }) => kind !== 'unchecked').length, findings: [...distinct.values()] };
  },
});

function missOf<Kind extends Assertion['kind']>(kind: Kind, assertion: AssertionOf<Kind>, facts: Facts): Miss | null {
  return CHECKS[kind][1](assertion, facts);
}

function findingOf(expectation: Expectation, facts: Facts): Finding<BehaviorKind> | null {
  const { kind, key } = expectation;
  const miss = missOf(kind, expectation, facts);
  if (!miss) return null;
  const { seen, subject, proof, cannotTell } = miss;
  return {
    kind: cannotTell ? 'unverified' : CHECKS[kind][0],
    message: cannotTell || kind === 'unchecked' ? `Not checked (${quote(key)}): ${seen}.` : `${seen} (${quote(key)}).`,
    subject,
    anchor: { id: `${key} ${seen}` },
    evidence: proof ? [proof] : [],
  };
}
