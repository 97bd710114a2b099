import type { Moment } from '../moment.js';
/**
 * Searches a session's words for something that a config asks about. `question` says exactly what `read` looks for. A
 * record has no words: it gives the answer that it was exported with, or null.
 */
export type Search = (question: string, read: () => number[]) => number[] | null;
export declare const searchInFull: Search;
/** The positions of the moments whose words fit, or null where that cannot be told. */
export declare function findWords(search: Search, question: string, moments: Moment[], fits: (text: string) => boolean): ReadonlySet<number> | null;
export declare const NOT_IN_RECORD = "The record was exported without this case, and lacks the words to tell";
