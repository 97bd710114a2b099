import { type Fields } from './json/value.js';
import type { SourceFile } from './source-file.js';
/** The start of a file, which is all that a reader sees to decide whether the file is its own. */
export interface Head {
    file: SourceFile;
    size: number;
    modifiedAt: number;
    text: string;
    /** `text` from where JSON begins, past any status message; empty if it has none. */
    json: string;
    /** Whether `text` is all of the file. */
    whole: boolean;
}
export declare function readHead(file: SourceFile, length: number): Head;
/** The first records of a JSON Lines file, each parsed only when it is asked for. */
export declare function headRecords({ json, whole }: Head): Generator<Fields>;
/** The first string with this key, at any depth, in JSON that may be cut short. */
export declare function firstString(json: string, key: string): string | undefined;
