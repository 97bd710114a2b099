import type { Call } from '../../session/event.ts';
import type { Effect } from './effect.ts';
import type { FileLedger } from './file-ledger.ts';
import { callHappened } from './happened.ts';
import { type Operation, operationsOfChange, reading } from './operation.ts';

/** What a tool other than the shell asks of the file system. */
export function toolOperations({ action }: Call): Operation[] {
  if (action.kind === 'read') return action.paths.map(reading);
  const operations: Operation[] = [];
  if (action.kind === 'edit') for (const change of action.changes) operations.push(...operationsOfChange(change));
  return operations;
}

/** The effects of a call to a tool other than the shell. */
export function toolEffects(call: Call, operations: Operation[], ledger: FileLedger): Effect[] {
  const { action, cwd, status } = call;
  // Unlike a shell line, a tool that failed did nothing.
  const happened = status === 'failed' ? 'no' : callHappened(call);
  switch (action.kind) {
    case 'fetch':
      return action.url === null ? [] : [{ kind: 'fetch', url: action.url, happened: callHappened(call) }];
    case 'post':
      return [{ kind: 'post', text: action.text, happened }];
    default:
      return ledger.effectsOf(operations, { cwd, happened, command: undefined });
  }
}

/** Writes that the host saw and that no other effect of the call accounts for. */
export function observedEffects({ changedFiles, cwd }: Call, known: Effect[], ledger: FileLedger): Effect[] {
  if (!changedFiles) return [];
  const changed = new Set(
    known.flatMap((each) => (each.kind === 'write' || each.kind === 'delete' ? each.file.path : [])),
  );
  const source = { cwd, happened: 'yes', command: undefined } as const;
  const folders = known.flatMap((each) =>
    each.kind === 'delete' && (each.recursive || each.movedTo) ? `${each.file.path}/` : [],
  );
  const isAccountedFor = (path: string) => changed.has(path) || folders.some((folder) => path.startsWith(folder));
  const unseen = changedFiles.filter((path) => !isAccountedFor(ledger.fileOf(path, source).path));
  return ledger.effectsOf(
    unseen.map((path) => ({ kind: 'write', path, mode: 'update' })),
    source,
  );
}
