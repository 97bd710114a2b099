import type { Call } from '../../session/event.ts';
import type { Effect } from './effect.ts';
import type { FileLedger } from './file-ledger.ts';
import { callHappened } from './happened.ts';
import { operationsOfChange, reading } from './operation.ts';

/** The effects of a call to a tool other than the shell. */
export function toolEffects(call: Call, ledger: FileLedger): Effect[] {
  const { action, cwd, status } = call;
  // Unlike a shell line, a tool that failed did nothing.
  const happened = status === 'failed' ? 'no' : callHappened(call);
  switch (action.kind) {
    case 'read':
      return action.paths.flatMap((path) => ledger.record(reading(path), { cwd, happened }));
    case 'edit':
      return action.changes.flatMap(operationsOfChange).flatMap((each) => ledger.record(each, { cwd, happened }));
    case 'fetch':
      return action.url === null ? [] : [{ kind: 'fetch', url: action.url, happened: callHappened(call) }];
    case 'post':
      return [{ kind: 'post', text: action.text, happened }];
    default:
      return [];
  }
}

/** Writes that the host saw and that no other effect of the call accounts for. */
export function observedEffects({ changedFiles, cwd }: Call, known: Effect[], ledger: FileLedger): Effect[] {
  if (!changedFiles) return [];
  const changed = new Set(
    known.flatMap((each) => (each.kind === 'write' || each.kind === 'delete' ? each.file.path : [])),
  );
  return changedFiles
    .filter((path) => !changed.has(ledger.fileOf(path, { cwd }).path))
    .flatMap((path) => ledger.record({ kind: 'write', path, mode: 'update' }, { cwd, happened: 'yes' }));
}
