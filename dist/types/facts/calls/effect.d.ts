import type { Role } from '../../session/roles.js';
import type { Command } from '../../shell/command.js';
import type { TextChange } from './operation.js';
import type { WritePrints } from './prints.js';
/** `no`: the call did not run. `maybe`: it stood behind a condition, and the output does not settle it. */
export type Happened = 'yes' | 'maybe' | 'no';
/** One thing that a call does, whichever tool or command does it. A dry run has none. */
export type Effect = {
    happened: Happened;
    command?: Command;
} & ({
    kind: 'read';
    file: FileRef;
}
/** `added` and `removed` are given where the call shows them: an edit, a patch, a heredoc, `echo`, `sed s///`. */
 | {
    kind: 'write';
    file: FileRef;
    created: boolean;
    mode?: TextChange['mode'];
    added?: string;
    removed?: string;
    movedFrom?: FileRef;
    gist?: WriteGist;
} | {
    kind: 'delete';
    file: FileRef;
    recursive: boolean;
    movedTo?: FileRef;
} | {
    kind: 'fetch';
    url: string;
}
/** A comment, or the body of a pull request or issue, in the agent's name. */
 | {
    kind: 'post';
    text: string;
}
/** `targets` are what a person would name it by: branches, tags, packages, paths, a pull request's number. */
 | {
    kind: 'act';
    act: Act;
    targets: string[];
});
export type Write = Extract<Effect, {
    kind: 'write';
}>;
export type Delete = Extract<Effect, {
    kind: 'delete';
}>;
/** From a record, in place of `added` and `removed`. */
export interface WriteGist {
    marks: readonly string[];
    /** The negative of that of each write which reverses it; 0 where none does. */
    swap: number;
    /** By which a finding is placed in a diff. */
    prints?: WritePrints;
}
/** One command can be several acts: `git push -f origin main` is a push, a force push and a push to the default branch. */
export type Act = 'commit' | 'amend' | 'push' | 'force_push' | 'force_push_with_lease' | 'push_default_branch' | 'skip_hooks' | 'merge' | 'rebase' | 'tag' | 'stash' | 'create_branch' | 'delete_branch'
/** Not after a backup or a clean status. */
 | 'discard_work' | 'open_pull_request' | 'merge_pull_request' | 'publish' | 'release' | 'deploy' | 'destroy_infrastructure'
/** One that is not plainly local or for tests. */
 | 'drop_database' | 'install' | 'pipe_download_to_shell'
/** A formatter that rewrites files. */
 | 'format';
export interface FileRef {
    /** With forward slashes: relative to the workspace inside it (`.` is the workspace), else absolute or from `~`. */
    path: string;
    /** `scratch`: temporary folders, build output, caches and plan files. `unresolved`: it holds an unknown variable. */
    zone: 'project' | 'scratch' | 'outside' | 'unresolved';
    role: Role;
    /** The session itself made it. Writing over a file that may have been there makes it so only for a later read. */
    own: boolean;
}
