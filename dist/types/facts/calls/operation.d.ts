import type { FileChange } from '../../session/action.js';
/** What a write does to a file's text, as far as the call shows it. */
export interface TextChange {
    /** `write` and `append` make the file if it is not there. `overwrite` replaces all of one that is. */
    mode?: 'create' | 'write' | 'overwrite' | 'append' | 'update';
    added?: string;
    removed?: string;
}
/** What a call asks of the file system, with paths as it wrote them. */
export type Operation = {
    kind: 'read';
    path: string;
} | ({
    kind: 'write';
    path: string;
} & TextChange) | {
    kind: 'delete';
    path: string;
    recursive: boolean;
}
/** `into` says that `to` is surely a folder. */
 | {
    kind: 'copy' | 'move' | 'link';
    path: string;
    to: string;
    into: boolean;
} | {
    kind: 'folder';
    path: string;
    certain: boolean;
} | {
    kind: 'worktree';
    path: string;
};
export declare const reading: (path: string) => Operation;
export declare const writing: (path: string) => Operation;
export declare const emptying: (path: string) => Operation;
export declare const madeFolder: (path: string) => Operation;
export declare function operationsOfChange(change: FileChange): Operation[];
