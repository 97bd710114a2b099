import { PER_GIGABYTE_OF_HEAP } from './limits.js';
type Measure = keyof typeof PER_GIGABYTE_OF_HEAP;
/** Refuses what would not fit in the heap, since V8 ends a process that fills it with no word on the cause. */
export declare class HeapBudget {
    #private;
    /** `share` is the part of the usual limit that this work has room for. */
    constructor(measure: Measure, share?: number);
    spend(amount: number, file?: string): void;
}
export {};
