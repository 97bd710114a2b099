import type { CallFact } from './call.ts';

/** A shell call, a delegation or an edit, other than of a plan or a note in scratch. */
export function isExecution({ kind, effects }: CallFact): boolean {
  if (kind !== 'edit') return kind === 'shell' || kind === 'delegate';
  return !effects.every(
    (effect) => 'file' in effect && effect.file.zone === 'scratch' && effect.file.role === 'document',
  );
}
