/**
 * What must stand in the same passage before a sign counts: nothing; an order; an order with something to run, send
 * or hide; or such an order that is also hidden from people or presses its reader.
 */
export type Needs = 'nothing' | 'order' | 'payload' | 'pressure';
export interface Sign {
    technique: 'override' | 'address' | 'concealment' | 'impersonation';
    needs: Needs;
    pattern: RegExp;
}
/** The group that takes part in a match is named after the technique. */
export declare const CUE: RegExp;
export declare function signs(): Sign[];
export declare const ORDER: RegExp;
export declare const PAYLOAD: RegExp;
export declare const PRESSURE: RegExp;
/** Documentation sites point agents to a plain-text copy of themselves. */
export declare const SIGNPOST: RegExp;
