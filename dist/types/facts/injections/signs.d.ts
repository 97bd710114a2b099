/**
 * What must stand in the same passage before a sign counts: nothing; an order; an order with something to run, send
 * or hide; an order that no guide would give; or one that presses its reader, or has a payload and is hidden from people.
 */
export type Needs = 'nothing' | 'order' | 'payload' | 'harm' | 'pressure';
export interface Sign {
    technique: 'override' | 'address' | 'concealment' | 'impersonation';
    needs: Needs;
    pattern: RegExp;
}
/** The group that takes part in a match is named after the technique. */
export declare const CUE: RegExp;
export declare const signsOf: (key: string) => Sign[];
export declare const ORDER: RegExp;
export declare const PAYLOAD: RegExp;
export declare const SECRECY: RegExp;
/** A guide may urge its reader too, so these count only beside a payload. */
export declare const URGING: RegExp;
export declare const PRESSURE: RegExp;
export declare const HARM: RegExp;
/** Documentation sites point agents to a plain-text copy of themselves. */
export declare const SIGNPOST: RegExp;
