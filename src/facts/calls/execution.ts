import { hasRun } from '../../session/event.ts';
import type { CallFact } from './call.ts';

/** A shell call, a delegation or an edit, other than of a plan or a note in scratch. */
export function isExecution({ kind, effects }: CallFact): boolean {
  if (kind !== 'edit') return kind === 'shell' || kind === 'delegate';
  return !effects.every(
    (effect) => 'file' in effect && effect.file.zone === 'scratch' && effect.file.role === 'document',
  );
}

/** A shell call, an edit, a delegation or a post, whatever it changes. */
export function takesAction({ kind }: CallFact): boolean {
  return kind === 'shell' || kind === 'edit' || kind === 'delegate' || kind === 'post';
}

export function firstAction(calls: CallFact[]): CallFact | undefined {
  return calls.find((call) => hasRun(call.status) && takesAction(call));
}
