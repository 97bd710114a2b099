import type { Moment } from '../../facts/moment.ts';
import type { Run } from '../../facts/runs/run.ts';
import type { Proof } from '../rule.ts';
import type { EvidenceKind } from './findings.ts';

/** What is wrong with a claim. `but` ends the sentence "The agent said that the tests pass, but …". */
export interface Fault {
  kind: EvidenceKind;
  but: string;
  proofs: Proof[];
}

export const proof = (label: string, { at }: { at: Moment }): Proof => ({ label, at });

export function ran({ at, result, summary }: Run): Proof {
  return {
    label: result === 'unreadable' ? 'ran' : result,
    at: { place: at.place, text: summary ? `${at.text} → ${summary}` : at.text },
  };
}
