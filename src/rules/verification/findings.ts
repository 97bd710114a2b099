import type { Place } from '../../session/session.ts';
import type { Finding, Proof } from '../rule.ts';

export const FINDINGS = {
  missing: { severity: 'error', remedy: 'Add the file, or stop requiring it.' },
  'missing.planned': { severity: 'warning', remedy: 'Add the file, or bring the plan up to date.' },
  stub: { severity: 'warning', remedy: 'Finish the file, or leave it out of this change.' },
  'stub.short': { severity: 'warning', remedy: 'Finish the file, or correct what is required of it.' },
  unwired: { severity: 'warning', remedy: 'Import the file where it is needed, or remove it.' },
  'unwired.link': { severity: 'warning', remedy: 'Make the connection, or bring the plan up to date.' },
  untested: { severity: 'warning', remedy: 'Have the agent run the tests after its last change.' },
  changed_after_test: { severity: 'warning', remedy: 'Have the agent run the tests again on what is to be merged.' },
  no_session: { severity: 'info', remedy: 'If an agent wrote it, supply that session’s transcript too.' },
  not_checked: { severity: 'info', remedy: 'Check this yourself.' },
} as const;

export type Kind = keyof typeof FINDINGS;

/** It is anchored to the path alone, so its id outlives edits to the file and further sessions. */
export function findingAbout(path: string, kind: Kind, message: string, line: number | null = null): Finding<Kind> {
  const subject = { text: path, generic: 'a file' };
  return { kind, message, subject, anchor: { id: path }, evidence: [], file: { path, line } };
}

export function requiredAt(place: Place | undefined): Proof[] {
  return place ? [{ label: 'required', at: { place, text: '' } }] : [];
}
