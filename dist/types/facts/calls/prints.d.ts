import type { Write } from './effect.js';
/**
 * Stands for a line, or a piece of one, so that it can be found again without being kept: its length and its hash,
 * both without the spaces, quotes and separators that formatters change. Records store these.
 */
export type Print = [length: number, hash: number];
/** A few of the lines that a write put in and took out. */
export interface WritePrints {
    added: Print[];
    removed: Print[];
}
/** Null for a blank line, and for one with a secret, of which even a hash says too much. */
export declare function printOf(line: string): Print | null;
/** The hash rolls along the line, as an edit may show only a piece of it. */
export declare function bears(line: string, [length, wanted]: Print): boolean;
export declare function isWhole(line: string, print: Print): boolean;
/** A local env file has none: any of its lines may be a password that is short enough to guess. */
export declare function printsOf({ file, added, removed, gist }: Write): WritePrints;
