import type { Place } from '../../session/session.js';
import type { SourceFile } from '../source-file.js';
import { type Fields } from './value.js';
export type RecordHandler = (record: Fields, place: Place) => void;
/** `recovered` means that nothing was lost. */
export type DamageReport = (place: Place, message: string, recovered?: boolean) => void;
/** Hands over each record of a JSON Lines file. A damaged line is reported, and never hides the lines after it. */
export declare function readJsonLines(file: SourceFile, handle: RecordHandler, damaged: DamageReport): void;
/** The whole records at the start of a line, and the one at its end, around whatever was cut. */
export declare function recordsIn(line: string): {
    records: Fields[];
    whole: boolean;
};
