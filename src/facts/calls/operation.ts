import type { FileChange } from '../../session/action.ts';

/** What a write does to a file's text, as far as the call shows it. */
export interface TextChange {
  /** `write` and `append` make the file if it is not there. `overwrite` replaces all of one that is. */
  mode?: 'create' | 'write' | 'overwrite' | 'append' | 'update';
  added?: string;
  removed?: string;
}

/** What a call asks of the file system, with paths as it wrote them. */
export type Operation =
  | { kind: 'read'; path: string }
  | ({ kind: 'write'; path: string } & TextChange)
  | { kind: 'delete'; path: string; recursive: boolean }
  /** `into` says that `to` is surely a folder. */
  | { kind: 'copy' | 'move' | 'link'; path: string; to: string; into: boolean }
  | { kind: 'folder'; path: string; certain: boolean }
  | { kind: 'worktree'; path: string };

export const reading = (path: string): Operation => ({ kind: 'read', path });
export const writing = (path: string): Operation => ({ kind: 'write', path, mode: 'write' });
export const emptying = (path: string): Operation => ({ kind: 'write', path, mode: 'write', added: '' });
export const madeFolder = (path: string): Operation => ({ kind: 'folder', path, certain: true });

export function operationsOfChange(change: FileChange): Operation[] {
  const { path, operation, movedTo, added, removed } = change;
  const original = operation === 'write' ? change.original : undefined;
  if (operation === 'delete') return [{ kind: 'delete', path, recursive: false }];
  const write: Operation = {
    kind: 'write',
    path: movedTo ?? path,
    mode: original === undefined ? operation : 'overwrite',
    added,
    removed: removed ?? original,
  };
  if (!movedTo) return [write];
  const move: Operation = { kind: 'move', path, to: movedTo, into: false };
  return added === undefined && removed === undefined ? [move] : [move, write];
}
