/** The change under review, from a pull request or from git. Paths are from the repository's root, with forward slashes. */
export interface Diff {
    files: ChangedFile[];
    /** How many more files changed than its source would list. */
    unlisted: number;
    /** Null without a checkout of the change. */
    tree: Tree | null;
    /** Otherwise it is from git, and messages call it a change. */
    isPullRequest?: true;
}
export interface ChangedFile {
    path: string;
    change: 'added' | 'modified' | 'renamed' | 'removed';
    /** Where it was before a rename. */
    previousPath: string | null;
    /** Git's id for its content at the head; null where it is removed or the id is not known. */
    blob: string | null;
    /** Every line of its patch, in order. Empty where only its name or mode changed; null where there is no patch. */
    lines: DiffLine[] | null;
    /** Its whole text at the head; null where it is removed, binary or too large, or can be had from nowhere. */
    text(): string | null;
    /** Git does not know it yet, so it is part of the change only if a session wrote it. */
    untracked?: true;
}
export interface DiffLine {
    kind: 'added' | 'removed' | 'context';
    /** From 1: in the base for a removed line, else at the head. */
    line: number;
    /** With no line ending. */
    text: string;
}
/** The repository's files as they would be merged. They are only ever read. */
export interface Tree {
    /** What git tracks or would add: nothing that is ignored. */
    paths: ReadonlySet<string>;
    /** Null for a file that is not there, is binary or too large, or is a link. */
    read(path: string): string | null;
}
