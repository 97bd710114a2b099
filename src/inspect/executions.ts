import type { CallFact } from '../facts/calls/call.ts';

const EXECUTING = new Set<CallFact['kind']>(['shell', 'edit', 'delegate', 'post', 'unknown']);

/** A call that can change something. A tool that no reader knows may. */
export function canExecute({ kind }: CallFact): boolean {
  return EXECUTING.has(kind);
}
