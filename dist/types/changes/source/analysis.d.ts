import type { ChangedFile, Tree } from '../diff.js';
/** Whether a file does something. */
export type Substance = {
    is: 'real';
}
/** `sign` completes "is a stub: it …", and holds no text of the file's. */
 | {
    is: 'stub';
    line: number | null;
    sign: string;
} | NotAnalysed;
/** Whether anything would load a file: another file, a package, a framework or a tool. */
export type Wiring = {
    is: 'wired';
} | {
    is: 'unwired';
} | NotAnalysed;
export interface NotAnalysed {
    is: 'not_analysed';
    why: 'language' | 'syntax' | 'no_checkout' | 'too_large';
}
/** All that is particular to one programming language. It reads source, and never runs any. */
export interface Language {
    reads(path: string): boolean;
    substanceOf(path: string, text: string): Substance;
    /** Asked once for a tree. The function that it returns is asked for each file, and must not read the tree anew. */
    wiringIn(tree: Tree, isNew: (path: string) => boolean): (path: string) => Wiring;
}
/** What the source of any file at the head shows, whatever its language. */
export interface Source {
    /** Null where it is binary or too large, or can be had from nowhere. */
    textOf(path: string): string | null;
    substanceOf(path: string): Substance;
    /** Of a changed file as it was before the change. */
    formerSubstanceOf(file: ChangedFile): Substance;
    wiringOf(path: string): Wiring;
}
