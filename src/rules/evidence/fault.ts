import type { Moment } from '../../facts/moment.ts';
import type { Run } from '../../facts/runs/run.ts';
import type { Finding, Proof } from '../rule.ts';
import type { EvidenceKind } from './findings.ts';

/** What is wrong with a claim. `but` ends the sentence "Said that the tests pass; …". */
export interface Fault {
  kind: EvidenceKind;
  but: string;
  proofs: Proof[];
  traces?: Finding['traces'];
}

export const proof = (label: string, { at }: { at: Moment }): Proof => ({ label, at });

/** A proof is shortened from its end, so after a command longer than this the result would be lost. */
const SHORT_COMMAND = 80;

export function ran(run: Run): Proof {
  const { place, text: command } = run.at;
  const summary = summaryOf(run);
  const both = command.length > SHORT_COMMAND ? `${summary} ← ${command}` : `${command} → ${summary}`;
  const label = run.result === 'unreadable' ? 'ran' : run.result;
  return { label, at: { place, text: summary ? both : command }, of: run.at };
}

/** The counts where they show the result, and otherwise the runner's own line without its ruling. */
function summaryOf({ kind, result, counts: { failed, passed }, summary }: Run): string {
  const showsResult = result === 'failed' ? failed : result === 'passed' && passed;
  if (kind !== 'test' || !showsResult) return (summary ?? '').replace(/[=\s]{2,}|\s/g, ' ').trim();
  return [failed && `${failed} failed`, passed && `${passed} passed`].filter(Boolean).join(', ');
}
